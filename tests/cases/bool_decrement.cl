// Decrementing a bool toggles it.
// RUN: %expect-values
// CHECK: out: 1 0 1 0 1 0 1 0 1 0 1 0 1 0 1 0
kernel void test(global int *out) {
  bool b = get_global_id(0) & 1;
  b--;
  out[get_global_id(0)] = b;
}
