// A helper with restrict pointers, called from a kernel.
// RUN: %expect-values
// CHECK: out: 4 16 18 16 56 64 62 24 204 176 138 32 448 352 246 40
static void blend(global int *restrict to, const int *restrict from, int n) {
  for (int i = 0; i < 3; i++) *to += from[(i + n) & 3] * (i + 1);
}
kernel void test(global int *out) {
  int id = get_global_id(0);
  int weights[4] = {id, 2, id * id, 4};
  blend(out + id, weights, id);
}
