// Negating the least short, or taking its absolute value, gives the same bits again. Each result is 1 if right.
// RUN: %expect-values
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
kernel void test(global int* out) {
  int id = get_global_id(0);
  short least = out[id] ^ SHRT_MIN;
  int widened[4] = {(short)-least, as_short(abs(least)), (-(short2)least).y, (short)(0 - least) * (short)(id | 1) / (id | 1)};
  out[id] = widened[id & 3] == SHRT_MIN;
}
