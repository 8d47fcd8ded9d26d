// A kernel that one work-item runs, and that keeps a vector in a loop. Intel's CPU runtime crashes in
// building it if the test is of more than the bare id.
// RUN: %expect-values
// CHECK: out: 45 90 0 0 0 0 0 0 0 0 0 0 0 0 0 0
kernel void test(global int *out) {
  if (get_global_id(0) != 0) return;
  int one = out[15] + 1, n = out[14] + 10, total = 0;
  for (uint i = get_global_id(0); i < n; i++) total += i * one;
  out[0] = total;
  float4 sums = 0;
  for (int i = 0; i < n; i++) sums += i;
  out[1] = sums.x + sums.w;
}
