// Loops that include their bound run as often as they should. Intel's CPU runtime adds a vector's worth of
// rounds where it cannot tell that the counter does not wrap.
// REQUIRES: full-spirv
// RUN: oclc -DUNSIGNED=uint %s -o %t.spv
// RUN: %expect-values %t.spv
// RUN: oclc -DUNSIGNED=uint -c %s -o %t.object.spv && oclc %t.object.spv %S/Inputs/nothing.cl -o %t.spv
// RUN: %expect-values %t.spv
// RUN: oclc -g %s -o %t.spv
// RUN: %expect-values %t.spv
// RUN: oclc -O0 %s -o %t.spv
// RUN: %expect-values %t.spv
// CHECK: out: 55 55 55 55 55 55 55 0 0 0 0 0 0 0 0 1
#ifndef UNSIGNED
#define UNSIGNED int
#endif

kernel void test(global int *out) {
  if (get_global_id(0) > 0) return;
  int one = out[15] + 1, n = out[14] + 10, sums[7] = {0};
  long wide = out[13] + 10L;
  for (int i = 0; i <= n; i++) sums[0] += i * one;
  for (int i = 0; n + 1 >= i + 1; ++i) sums[1] += i * one;
  for (int i = 0; i < wide + 1; i++) sums[2] += i * one;
  for (long i = 0; i <= wide; i++) sums[3] += i * one;
  for (UNSIGNED i = 0; i <= n; i++) sums[4] += i * one;
  int i = 0;
  do sums[5] += i * one;
  while (++i <= n);
  for (i = 0;; i++) {
    if (i > n) break;
    sums[6] += i * one;
  }
  for (i = 0; i < 7; i++) out[i] = sums[i];
  out[15] = one;
}
