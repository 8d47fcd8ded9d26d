// Math functions that the hardware has within OpenCL's error bounds, whichever library serves the rest.

#include "overloads.h"

// oclc defines this: whether the options allow denormal floats to be flushed to zero.
extern constant int __oclc_flushes_denormals;

#define APPROXIMATE(operation, ...)                                          \
  (__oclc_flushes_denormals ? __nvvm_##operation##_approx_ftz_f(__VA_ARGS__) \
                            : __nvvm_##operation##_approx_f(__VA_ARGS__))

UNARY(float, sqrt, __builtin_sqrtf(x))
UNARY(double, sqrt, __builtin_sqrt(x))
UNARY(float, rsqrt, APPROXIMATE(rsqrt, x))
UNARY(double, rsqrt, __nvvm_rsqrt_approx_d(x))
UNARY(float, exp2, APPROXIMATE(ex2, x))

UNARY(float, native_sqrt, APPROXIMATE(sqrt, x))
UNARY(float, native_rsqrt, APPROXIMATE(rsqrt, x))
BINARY(float, native_divide, APPROXIMATE(div, x, y))
UNARY(float, native_recip, native_divide(1.0f, x))
UNARY(float, native_sin, APPROXIMATE(sin, x))
UNARY(float, native_cos, APPROXIMATE(cos, x))
UNARY(float, native_tan, native_divide(native_sin(x), native_cos(x)))
UNARY(float, native_exp2, APPROXIMATE(ex2, x))
UNARY(float, native_exp, native_exp2(x * M_LOG2E_F))
UNARY(float, native_exp10, native_exp2(x * (float)(M_LN10 / M_LN2)))
UNARY(float, native_log2, APPROXIMATE(lg2, x))
UNARY(float, native_log, native_log2(x) * M_LN2_F)
UNARY(float, native_log10, native_log2(x) * (float)(M_LN2 / M_LN10))
BINARY(float, native_powr, native_exp2(y * native_log2(x)))

// The half_ functions must keep 11 bits over their whole range, which the hardware's sine and
// logarithm do not do near their zeros.
UNARY(float, half_sqrt, native_sqrt(x))
UNARY(float, half_rsqrt, native_rsqrt(x))
BINARY(float, half_divide, x / y)
UNARY(float, half_recip, 1.0f / x)
UNARY(float, half_exp, native_exp(x))
UNARY(float, half_exp2, native_exp2(x))
UNARY(float, half_exp10, native_exp10(x))
UNARY(float, half_sin, sin(x))
UNARY(float, half_cos, cos(x))
UNARY(float, half_tan, tan(x))
UNARY(float, half_log, log(x))
UNARY(float, half_log2, log2(x))
UNARY(float, half_log10, log10(x))
BINARY(float, half_powr, powr(x, y))

#define WITH_SCALARS(N, L, low, H, high, T)                   \
  BUILTIN T##N fmin(T##N x, T y) { return fmin(x, (T##N)y); } \
  BUILTIN T##N fmax(T##N x, T y) { return fmax(x, (T##N)y); } \
  BUILTIN T##N min(T##N x, T y) { return fmin(x, y); }        \
  BUILTIN T##N max(T##N x, T y) { return fmax(x, y); }        \
  BUILTIN T##N clamp(T##N x, T least, T most) { return fmin(fmax(x, least), most); }

#define EXACT(T, f)                          \
  TERNARY(T, fma, __builtin_fma##f(x, y, z)) \
  TERNARY(T, mad, __builtin_fma##f(x, y, z)) \
  BINARY(T, fmin, __builtin_fmin##f(x, y))   \
  BINARY(T, fmax, __builtin_fmax##f(x, y))   \
  BINARY(T, min, fmin(x, y))                 \
  BINARY(T, max, fmax(x, y))                 \
  TERNARY(T, clamp, fmin(fmax(x, y), z))     \
  EACH_WIDTH(WITH_SCALARS, T)

EXACT(float, f)
EXACT(double, )

#define FAST_GEOMETRY(T)                                               \
  BUILTIN float fast_length(T p) { return half_sqrt(dot(p, p)); }      \
  BUILTIN float fast_distance(T p, T q) { return fast_length(p - q); } \
  BUILTIN T fast_normalize(T p) {                                      \
    float square = dot(p, p);                                          \
    return square == 0 ? p : p * half_rsqrt(square);                   \
  }

FAST_GEOMETRY(float)
FAST_GEOMETRY(float2)
FAST_GEOMETRY(float3)
FAST_GEOMETRY(float4)
