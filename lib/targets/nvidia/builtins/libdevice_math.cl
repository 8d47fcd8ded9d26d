// The math functions that CUDA's libdevice has within OpenCL's error bounds.

#include "overloads.h"

#define FROM_UNARY(name)                \
  float __nv_##name##f(float);          \
  double __nv_##name(double);           \
  UNARY(float, name, __nv_##name##f(x)) \
  UNARY(double, name, __nv_##name(x))

#define FROM_BINARY(name)                   \
  float __nv_##name##f(float, float);       \
  double __nv_##name(double, double);       \
  BINARY(float, name, __nv_##name##f(x, y)) \
  BINARY(double, name, __nv_##name(x, y))

FROM_UNARY(acos)
FROM_UNARY(acosh)
FROM_UNARY(asin)
FROM_UNARY(asinh)
FROM_UNARY(atan)
FROM_UNARY(atanh)
FROM_UNARY(cbrt)
FROM_UNARY(cos)
FROM_UNARY(cosh)
FROM_UNARY(cospi)
FROM_UNARY(erf)
FROM_UNARY(erfc)
FROM_UNARY(exp)
FROM_UNARY(exp10)
FROM_UNARY(expm1)
FROM_UNARY(lgamma)
FROM_UNARY(log)
FROM_UNARY(log10)
FROM_UNARY(log1p)
FROM_UNARY(log2)
FROM_UNARY(logb)
FROM_UNARY(sin)
FROM_UNARY(sinh)
FROM_UNARY(sinpi)
FROM_UNARY(tan)
FROM_UNARY(tanh)
FROM_UNARY(tgamma)
FROM_BINARY(atan2)
FROM_BINARY(fmod)
FROM_BINARY(pow)
FROM_BINARY(remainder)

// Its hypot for doubles overflows too soon.
float __nv_hypotf(float, float);
BINARY(float, hypot, __nv_hypotf(x, y))

double __nv_exp2(double);
UNARY(double, exp2, __nv_exp2(x))

SINCOS(float)
SINCOS(double)

// powr is pow without the cases that exp(y * log(x)) leaves undefined.
#define POWR(T)                                                                            \
  BINARY(T, powr,                                                                          \
         !(x >= 0) || isnan(y) || (y == 0 && (x == 0 || isinf(x))) || (x == 1 && isinf(y)) \
             ? NAN                                                                         \
             : pow(fabs(x), y))
POWR(float)
POWR(double)
