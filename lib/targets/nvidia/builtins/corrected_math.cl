// Math functions that libdevice lacks in OpenCL's form, and that libclc gets wrong: for NaN, for the sign of
// zero, or for denormal floats, which it takes for zero and NVIDIA's devices do not.

#include "overloads.h"

HELPER double powerOfTwo(int n) { return as_double((long)(n + 1023) << 52); }

/// Only the last product rounds.
HELPER double scaled(double x, int n) {
  int exponent;
  double fraction = frexp(x, &exponent);
  exponent = clamp(exponent + clamp(n, -4096, 4096), -1100, 1100);
  return fraction * powerOfTwo(exponent / 2) * powerOfTwo(exponent - exponent / 2);
}

BINARY_MIXED(float, int, ldexp, x * powerOfTwo(clamp(y, -300, 300)))
BINARY_MIXED(double, int, ldexp, scaled(x, y))
BINARY_MIXED(float, int, rootn, rootn((double)x, y))
UNARY(double, acospi, acos(x) / M_PI)

#define NAN_OF(N, L, low, H, high, unused) \
  BUILTIN double##N nan(ulong##N code) { return as_double##N(code | 0x7ff8000000000000); }
NAN_OF(, , , , , )
EACH_WIDTH(NAN_OF, )

ORIGINAL(double, atanpi, "6atanpid", double)
UNARY(double, atanpi, x == 0 ? x : original_atanpi(x))

#define EDGES(T, letter, belowOne)                                                           \
  ORIGINAL(T, tanpi, "5tanpi" letter, T)                                                     \
  UNARY(T, tanpi, x != rint(x) || isinf(x) ? original_tanpi(x) : copysign((T)0, x / 2 == rint(x / 2) ? x : -x)) \
  BUILTIN T normalize(T x) { return x == 0 || isnan(x) ? x : copysign((T)1, x); }            \
  BUILTIN T fract(T x, T* whole) {                                                           \
    *whole = floor(x);                                                                       \
    return x == 0 || isnan(x) ? x : isinf(x) ? copysign((T)0, x) : fmin(x - *whole, belowOne); \
  }                                                                                          \
  SECOND_RESULT(T, T, fract)
EDGES(float, "f", 0x1.fffffep-1f)
EDGES(double, "d", 0x1.fffffffffffffp-1)

ORIGINAL(double, lgamma_r, "8lgamma_rdPi", double, int*)
BUILTIN double lgamma_r(double x, int* sign) {
  double result = original_lgamma_r(x, sign);
  if (x <= 0 && x == floor(x)) *sign = 0;
  return result;
}
SECOND_RESULT(double, int, lgamma_r)

#define NEXT(T, BITS)                                        \
  BINARY(T, nextafter,                                       \
         isnan(x) || isnan(y) ? x + y                        \
         : x == y             ? y                            \
         : x == 0             ? copysign(as_##T((BITS)1), y) \
                              : as_##T(as_##BITS(x) + ((x < y) == (x > 0) ? 1 : -1)))
NEXT(float, int)
NEXT(double, long)

#define BY_DOUBLE(SPACE, N)                                                                         \
  BUILTIN float##N remquo(float##N x, float##N y, SPACE int##N* quotient) {                         \
    return convert_float##N(remquo(convert_double##N(x), convert_double##N(y), (int##N*)quotient)); \
  }                                                                                                 \
  BUILTIN float##N lgamma_r(float##N x, SPACE int##N* sign) {                                       \
    return convert_float##N(lgamma_r(convert_double##N(x), (int##N*)sign));                         \
  }

#define VECTORS(N, L, low, H, high, unused)                                   \
  BUILTIN float##N ldexp(float##N x, int n) { return ldexp(x, (int##N)n); }   \
  BUILTIN double##N ldexp(double##N x, int n) { return ldexp(x, (int##N)n); } \
  EACH_WRITABLE_SPACE(BY_DOUBLE, N)

EACH_WRITABLE_SPACE(BY_DOUBLE, )
EACH_WIDTH(VECTORS, )

// libclc lacks these.
#define SMOOTHSTEP(N, L, low, H, high, T) \
  BUILTIN T##N smoothstep(T start, T end, T##N x) { return smoothstep((T##N)start, (T##N)end, x); }
EACH_WIDTH(SMOOTHSTEP, double)
