// A choice between -0 and 1 or -1 keeps the zero's sign. Each result is 1 if right.
// Rusticl loses the sign, from source too.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
kernel void test(global int* out) {
  int id = get_global_id(0);
  float x = out[id];
  float chosen[4] = {x > 2 ? 1.0f : -0.0f, x < 2 ? -0.0f : 1.0f, x > 3 ? -1.0f : -0.0f, select(-0.0f, 1.0f, out[id])};
  out[id] = as_uint(chosen[id & 3]) == 0x80000000;
}
