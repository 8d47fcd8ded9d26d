// Relaxed floating-point code with exact results: multiply-add, hand-written minimum and absolute value.
// RUN: %expect-values -cl-fast-relaxed-math
// CHECK: out: -2178 -1782 -1386 -990 -594 -198 2 106 210 314 418 522 626 730 834 938
kernel void test(global int *out) {
  int id = get_global_id(0);
  float x = out[id] + id - 6, y = x * 4.0f + 2.0f;
  float low = x < y ? x : y;
  float size = y < 0.0f ? -y : y;
  out[id] = (int)(low * 100.0f + size);
}
