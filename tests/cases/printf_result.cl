// printf gives 0, not a count of characters or values.
// RUN: %expect-values
// CHECK: the answer is 42
// CHECK: out: 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0

kernel void test(global int* out) {
  if (get_global_id(0) != 0) return;
  int result = printf("the answer is %d\n", 42);
  out[0] = result;
  out[1] = result == 0;
}
