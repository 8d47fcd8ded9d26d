// Loops that include their bound run as often as they should. Intel's CPU runtime adds a vector's worth of
// rounds where it cannot tell that the counter does not wrap. These do not show that with AVX-512.
// REQUIRES: full-spirv
// RUN: export CL_CONFIG_CPU_TARGET_ARCH=corei7
// RUN: oclc -DOPTIMIZED %s -o %t.spv
// RUN: %expect-values %t.spv
// RUN: oclc -DOPTIMIZED -c %s -o %t.object.spv && oclc %t.object.spv %S/Inputs/nothing.cl -o %t.spv
// RUN: %expect-values %t.spv
// RUN: oclc -g %s -o %t.spv
// RUN: %expect-values %t.spv
// RUN: oclc -O0 %s -o %t.spv
// RUN: %expect-values %t.spv
// CHECK: out: 55 55 55 55 55 55 55 55 55 55 55 55 55 55 80 1
int next(int i) { return i + 1; }
bool within(int i, int n) { return i <= n; }

// Each has its own bound, of which the loops before it tell nothing.
#define SUM(place, loop)                \
  {                                     \
    int n = out[place] + 10, total = 0; \
    long wide = out[place] + 10L;       \
    loop;                               \
    out[place] = total;                 \
  }

void sumInSteps(global int *out, int one, int step) { SUM(0, for (int i = 0; i <= n; i += step) total += i * one) }

kernel void test(global int *out) {
  if (get_global_id(0) > 0) return;
  int one = out[15] + 1;
  struct {
    int x, y;
  } at;
  sumInSteps(out, one, 1);
  SUM(1, for (int i = 0; i <= n; i++) total += i * one)
  SUM(2, for (int i = 0; n + 1 >= i + 1; ++i) total += i * one)
  SUM(3, for (int i = 0; i < wide + 1; i++) total += i * one)
  SUM(4, for (long i = 0; i <= wide; i++) total += i * one)
  SUM(5, int i = 0; do total += i * one; while (++i <= n))
  SUM(6, for (int i = 0;; i++) if (i > n) break; else total += i * one)
  SUM(7, for (int i = 0; i <= n; i = 1 + i) total += i * one)
  SUM(8, for (int i = 0; i <= n; i -= -1) total += i * one)
  SUM(9, for (int i = 0; i <= n; i = next(i)) total += i * one)
  SUM(10, for (int i = 0; within(i, n); i++) total += i * one)
  SUM(11, for (int2 lanes = 0; lanes.x <= n; lanes.x++) total += lanes.x * one)
  SUM(12, for (at.y = 0; at.y <= n; at.y = at.y + 1) total += at.y * one)
#ifdef OPTIMIZED
  SUM(13, for (uint i = 0; i <= n; i++) total += i * one)
  SUM(14, int i = 0; while (i <= n) { if (i & 1) { total += 2 * i * one; i++; continue; } total += i * one; i++; })
#else
  out[13] = 55;
  out[14] = 80;
#endif
  out[15] = one;
}
