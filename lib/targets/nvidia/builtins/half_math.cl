// The math, common, geometric and relational functions of halves. Most go through float, which has more than
// twice the bits and so rounds to the same.

#include "overloads.h"

#define BY_FLOAT(name) UNARY(half, name, name((float)x))
#define BOTH_BY_FLOAT(name) BINARY(half, name, name((float)x, (float)y))
#define POWER_BY_FLOAT(name) BINARY_MIXED(half, int, name, name((float)x, y))

BY_FLOAT(acos)
BY_FLOAT(acosh)
BY_FLOAT(acospi)
BY_FLOAT(asin)
BY_FLOAT(asinh)
BY_FLOAT(asinpi)
BY_FLOAT(atan)
BY_FLOAT(atanh)
BY_FLOAT(atanpi)
BY_FLOAT(cbrt)
BY_FLOAT(ceil)
BY_FLOAT(cos)
BY_FLOAT(cosh)
BY_FLOAT(cospi)
BY_FLOAT(degrees)
BY_FLOAT(erf)
BY_FLOAT(erfc)
BY_FLOAT(exp)
BY_FLOAT(exp10)
BY_FLOAT(exp2)
BY_FLOAT(expm1)
BY_FLOAT(floor)
BY_FLOAT(lgamma)
BY_FLOAT(log)
BY_FLOAT(log10)
BY_FLOAT(log1p)
BY_FLOAT(log2)
BY_FLOAT(logb)
BY_FLOAT(radians)
BY_FLOAT(rint)
BY_FLOAT(round)
BY_FLOAT(rsqrt)
BY_FLOAT(sign)
BY_FLOAT(sin)
BY_FLOAT(sinh)
BY_FLOAT(sinpi)
BY_FLOAT(tan)
BY_FLOAT(tanh)
BY_FLOAT(tanpi)
BY_FLOAT(tgamma)
BY_FLOAT(trunc)
BOTH_BY_FLOAT(atan2)
BOTH_BY_FLOAT(atan2pi)
BOTH_BY_FLOAT(fdim)
BOTH_BY_FLOAT(fmod)
BOTH_BY_FLOAT(hypot)
BOTH_BY_FLOAT(maxmag)
BOTH_BY_FLOAT(minmag)
BOTH_BY_FLOAT(pow)
BOTH_BY_FLOAT(powr)
BOTH_BY_FLOAT(remainder)
BOTH_BY_FLOAT(step)
POWER_BY_FLOAT(ldexp)
POWER_BY_FLOAT(pown)
POWER_BY_FLOAT(rootn)

UNARY(half, sqrt, __nvvm_sqrt_rn_f(x))
TERNARY(half, mix, mix((float)x, (float)y, (float)z))
TERNARY(half, smoothstep, smoothstep((float)x, (float)y, (float)z))
BINARY(half, nextafter,
       x != x || y != y ? x + y
       : x == y         ? y
       : x == 0         ? copysign(as_half((short)1), y)
                        : as_half((short)(as_short(x) + ((x < y) == (x > 0) ? 1 : -1))))

// These have an instruction for a pair, from which the wider vectors are made.
#define FROM_PAIRS(F, ...)        \
  F(3, 2, s01, , s2, __VA_ARGS__) \
  F(4, 2, lo, 2, hi, __VA_ARGS__) \
  F(8, 4, lo, 4, hi, __VA_ARGS__) \
  F(16, 8, lo, 8, hi, __VA_ARGS__)

#define INSTRUCTIONS(T, suffix)                                   \
  T fused##suffix(T, T, T) __asm("llvm.fma." #suffix);            \
  T least##suffix(T, T) __asm("llvm.minnum." #suffix);            \
  T greatest##suffix(T, T) __asm("llvm.maxnum." #suffix);         \
  BUILTIN T mad(T x, T y, T z) { return fused##suffix(x, y, z); } \
  BUILTIN T fmin(T x, T y) { return least##suffix(x, y); }        \
  BUILTIN T fmax(T x, T y) { return greatest##suffix(x, y); }
INSTRUCTIONS(half, f16)
INSTRUCTIONS(half2, v2f16)

// Without the instruction, LLVM would go through float, which is too narrow for a sum after a product.
BUILTIN half fma(half x, half y, half z) {
  return __oclc_architecture() >= 53 ? fusedf16(x, y, z) : (half)((double)x * (double)y + (double)z);
}
BUILTIN half2 fma(half2 x, half2 y, half2 z) {
  return __oclc_architecture() >= 53 ? fusedv2f16(x, y, z) : (half2)(fma(x.x, y.x, z.x), fma(x.y, y.y, z.y));
}

FROM_PAIRS(TERNARY_VECTOR, half, fma)
FROM_PAIRS(TERNARY_VECTOR, half, mad)
FROM_PAIRS(BINARY_VECTOR, half, half, fmin)
FROM_PAIRS(BINARY_VECTOR, half, half, fmax)

// R is the type of a comparison's result.
#define OF_ANY_WIDTH(N, R)                                                                               \
  BUILTIN half##N fabs(half##N x) { return as_half##N((ushort##N)(as_ushort##N(x) & (ushort)0x7fff)); }  \
  BUILTIN half##N bitselect(half##N x, half##N y, half##N mask) {                                        \
    return as_half##N(                                                                                   \
        (ushort##N)(as_ushort##N(x) & ~as_ushort##N(mask) | as_ushort##N(y) & as_ushort##N(mask)));      \
  }                                                                                                      \
  BUILTIN half##N copysign(half##N x, half##N y) { return bitselect(x, y, (half##N)(-0.0h)); }           \
  BUILTIN half##N nan(ushort##N code) { return as_half##N((ushort##N)(code | (ushort)0x7e00)); }         \
  BUILTIN half##N min(half##N x, half##N y) { return fmin(x, y); }                                       \
  BUILTIN half##N max(half##N x, half##N y) { return fmax(x, y); }                                       \
  BUILTIN half##N clamp(half##N x, half##N low, half##N high) { return fmin(fmax(x, low), high); }       \
  BUILTIN half##N select(half##N x, half##N y, short##N chosen) { return chosen ? y : x; }               \
  BUILTIN half##N select(half##N x, half##N y, ushort##N chosen) { return as_short##N(chosen) ? y : x; } \
  BUILTIN int##N ilogb(half##N x) { return ilogb(convert_float##N(x)); }                                 \
  BUILTIN R isequal(half##N x, half##N y) { return x == y; }                                             \
  BUILTIN R isnotequal(half##N x, half##N y) { return x != y; }                                          \
  BUILTIN R isgreater(half##N x, half##N y) { return x > y; }                                            \
  BUILTIN R isgreaterequal(half##N x, half##N y) { return x >= y; }                                      \
  BUILTIN R isless(half##N x, half##N y) { return x < y; }                                               \
  BUILTIN R islessequal(half##N x, half##N y) { return x <= y; }                                         \
  BUILTIN R islessgreater(half##N x, half##N y) { return (x < y) | (x > y); }                            \
  BUILTIN R isordered(half##N x, half##N y) { return (x == x) & (y == y); }                              \
  BUILTIN R isunordered(half##N x, half##N y) { return (x != x) | (y != y); }                            \
  BUILTIN R isnan(half##N x) { return x != x; }                                                          \
  BUILTIN R isinf(half##N x) { return as_short##N(fabs(x)) == (short)0x7c00; }                           \
  BUILTIN R isfinite(half##N x) { return as_short##N(fabs(x)) < (short)0x7c00; }                         \
  BUILTIN R isnormal(half##N x) { return isfinite(x) & (as_short##N(fabs(x)) >= (short)0x0400); }        \
  BUILTIN R signbit(half##N x) { return as_short##N(x) < (short)0; }

#define OF_VECTOR(N, L, low, H, high, unused)                                                    \
  OF_ANY_WIDTH(N, short##N)                                                                      \
  BUILTIN half##N fmin(half##N x, half y) { return fmin(x, (half##N)y); }                        \
  BUILTIN half##N fmax(half##N x, half y) { return fmax(x, (half##N)y); }                        \
  BUILTIN half##N min(half##N x, half y) { return fmin(x, y); }                                  \
  BUILTIN half##N max(half##N x, half y) { return fmax(x, y); }                                  \
  BUILTIN half##N clamp(half##N x, half least, half most) { return fmin(fmax(x, least), most); } \
  BUILTIN half##N ldexp(half##N x, int n) { return ldexp(x, (int##N)n); }                        \
  BUILTIN half##N mix(half##N x, half##N y, half part) { return mix(x, y, (half##N)part); }      \
  BUILTIN half##N step(half edge, half##N x) { return step((half##N)edge, x); }                  \
  BUILTIN half##N smoothstep(half start, half end, half##N x) {                                  \
    return smoothstep((half##N)start, (half##N)end, x);                                          \
  }

OF_ANY_WIDTH(, int)
EACH_WIDTH(OF_VECTOR, )

#define WITH_SECOND_HALF(name, first)       \
  BUILTIN half name(half x, half* second) { \
    float wide;                             \
    half result = name((float)x, &wide);    \
    *second = wide;                         \
    return first;                           \
  }                                         \
  SECOND_RESULT(half, half, name)
WITH_SECOND_HALF(modf, result)
WITH_SECOND_HALF(sincos, result)
WITH_SECOND_HALF(fract, result == 1 ? 0x1.ffcp-1h : result)

#define WITH_SECOND_INT(name)                                               \
  BUILTIN half name(half x, int* second) { return name((float)x, second); } \
  SECOND_RESULT(half, int, name)
WITH_SECOND_INT(frexp)
WITH_SECOND_INT(lgamma_r)

#define REMQUO(SPACE, N)                                                                         \
  BUILTIN half##N remquo(half##N x, half##N y, SPACE int##N* quotient) {                         \
    return convert_half##N(remquo(convert_float##N(x), convert_float##N(y), (int##N*)quotient)); \
  }
#define REMQUO_VECTOR(N, L, low, H, high, unused) EACH_WRITABLE_SPACE(REMQUO, N)
EACH_WRITABLE_SPACE(REMQUO, )
EACH_WIDTH(REMQUO_VECTOR, )

#define GEOMETRY(N)                                                                                          \
  BUILTIN half dot(half##N p, half##N q) { return dot(convert_float##N(p), convert_float##N(q)); }           \
  BUILTIN half length(half##N p) { return length(convert_float##N(p)); }                                     \
  BUILTIN half distance(half##N p, half##N q) { return distance(convert_float##N(p), convert_float##N(q)); } \
  BUILTIN half##N normalize(half##N p) { return convert_half##N(normalize(convert_float##N(p))); }
GEOMETRY()
GEOMETRY(2)
GEOMETRY(3)
GEOMETRY(4)

BUILTIN half3 cross(half3 p, half3 q) { return convert_half3(cross(convert_float3(p), convert_float3(q))); }
BUILTIN half4 cross(half4 p, half4 q) { return convert_half4(cross(convert_float4(p), convert_float4(q))); }
