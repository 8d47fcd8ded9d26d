// What -cl-fast-relaxed-math and -cl-unsafe-math-optimizations change: their error bounds admit the
// hardware's own approximations.

#include "overloads.h"

UNARY(float, sin, native_sin(x))
UNARY(float, cos, native_cos(x))
UNARY(float, tan, native_tan(x))
UNARY(float, exp, native_exp(x))
UNARY(float, exp10, native_exp10(x))
UNARY(float, log, native_log(x))
UNARY(float, log2, native_log2(x))
UNARY(float, log10, native_log10(x))
BINARY(float, powr, native_powr(x, y))
SINCOS(float)

#define GEOMETRY(T)                                                \
  BUILTIN float length(T p) { return fast_length(p); }             \
  BUILTIN float distance(T p, T q) { return fast_distance(p, q); } \
  BUILTIN T normalize(T p) { return fast_normalize(p); }

GEOMETRY(float2)
GEOMETRY(float3)
GEOMETRY(float4)
