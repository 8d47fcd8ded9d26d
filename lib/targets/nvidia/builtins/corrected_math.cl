// Math functions that libdevice lacks in OpenCL's form, and that libclc gets wrong: for NaN, or for denormal
// floats, which it takes for zero and NVIDIA's devices do not.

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
