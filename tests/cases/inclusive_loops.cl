// Loops that include their bound run as often as they should. Intel's CPU runtime adds a vector's worth of
// rounds where it cannot tell that the counter does not wrap. These do not show that with AVX-512.
// RUN: export CL_CONFIG_CPU_TARGET_ARCH=corei7
// RUN: %expect-values -DT=int
// RUN: %expect-values -DT=uint
// RUN: %expect-values -DT=short
// RUN: %expect-values -DT=ulong
// CHECK: out: 55 55 55 55 55 55 55 55 55 55 55 55 55 55 80 1
T add(T a, T b) { return a + b; }
bool within(T i, T n) { return i <= n; }

// Each has its own bound, of which the loops before it tell nothing.
#define SUM(place, loop)   \
  {                        \
    T n = out[place] + 10; \
    int total = 0;         \
    loop;                  \
    out[place] = total;    \
  }

void sumInSteps(global int *out, int one, int step, int back) {
  struct { T x, y; } at;
  typedef T __attribute__((ext_vector_type(2))) Pair;
  Pair lanes = 0;
  SUM(0, for (T i = 0; i <= n; i += step) total += i * one)
  SUM(1, for (T i = 0; i <= n; i -= back) total += i * one)
  SUM(2, for (at.y = 0; at.y <= n; at.y += step) total += at.y * one)
  SUM(3, for (; lanes.x <= n; lanes.x += step) total += lanes.x * one)
}

kernel void test(global int *out) {
  if (get_global_id(0) > 0) return;
  int one = out[15] + 1;
  sumInSteps(out, one, 1, -1);
  SUM(4, for (T i = 0; i <= n; i++) total += i * one)
  SUM(5, T i = 0; do total += i * one; while (++i <= n))
  SUM(6, for (T i = 0;; i++) if (i > n) break; else total += i * one)
  SUM(7, for (T i = 0; i < n + 1; i++) total += i * one)
  SUM(8, for (T i = 0; !(n < i); i++) total += i * one)
  SUM(9, for (T i = 0; i <= n; i = add(i, 1)) total += i * one)
  SUM(10, for (T i = 0; within(i, n); i++) total += i * one)
  SUM(11, for (T i = 0; i <= n && one; i++) total += i * one)
  SUM(12, for (T i = 0; one && i <= n; i++) total += i * one)
  SUM(13, T i = 0; for (bool goes = i <= n; goes; goes = ++i <= n) total += i * one)
  SUM(14, T i = 0; while (i <= n) { if (i & 1) { total += 2 * i * one; i++; continue; } total += i * one; i++; })
  out[15] = one;
}
