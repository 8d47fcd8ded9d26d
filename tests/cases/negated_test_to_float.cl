// The negated result of two tests, converted to float, is -1.
// RUN: %expect-values
// CHECK: out: 0 0 0 -3 0 0 -6 -7 0 0 -10 -11 0 0 -14 -15
kernel void test(global int *out) {
  int id = get_global_id(0);
  float x = out[id] + id, y = out[id] + (id & 3);
  float f = -(x > 2 & y > 1);
  out[id] = (int)(f * x);
}
