// The compiler's floating-point built-ins, which become intrinsics or calls into a C library.
// UNSUPPORTED: target-ptx, target-amd
// RUN: %expect-values
// CHECK: out: 1091 764 453 254 71 0 -55 2 163 364 589 926 1279 1744 2225 2818
kernel void test(global int *out) {
  int id = get_global_id(0);
  float x = out[id] + id - 7.5f;
  float sum = __builtin_floorf(x) + __builtin_roundf(x) + __builtin_nearbyintf(x) + __builtin_fmaxf(x, 1.0f) * 2.0f;
  sum += __builtin_copysignf(3.0f, x) + __builtin_fmodf(x, 2.0f) * 2.0f + __builtin_ldexpf(x, 3) + __builtin_fdimf(x, 0.5f);
  sum += __builtin_rintf(__builtin_powif(x * 2.0f, 2)) + __builtin_rint(__builtin_sqrt((double)id * id));
  out[id] = (int)sum * 8 + __builtin_lroundf(x) + __builtin_isnan(x) + 2 * __builtin_isfinite(x) + (__builtin_signbit(x) != 0);
}
