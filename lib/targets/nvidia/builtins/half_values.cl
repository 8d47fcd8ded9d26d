// Converting, loading, storing and shuffling halves.

#include "overloads.h"

#define EACH_ROUNDING(F, ...) \
  F(, __VA_ARGS__) F(_rte, __VA_ARGS__) F(_rtz, __VA_ARGS__) F(_rtp, __VA_ARGS__) F(_rtn, __VA_ARGS__)

#define EXACT(mode, TO) CONVERT(TO, half, mode, x)
EACH_ROUNDING(EXACT, half)
EACH_ROUNDING(EXACT, float)
EACH_ROUNDING(EXACT, double)

// Out of range only saturation has a defined result, and it costs nothing.
#define TO_INTEGER(mode, TO)                                  \
  CONVERT(TO, half, mode, convert_##TO##_sat##mode((float)x)) \
  CONVERT(TO, half, _sat##mode, convert_##TO##_sat##mode((float)x))

#define DIRECTED(FROM, mode, instruction, operand)                \
  CONVERT(half, FROM, mode, ({                                    \
            ushort bits;                                          \
            __asm(instruction " %0, %1;" : "=h"(bits) : operand); \
            as_half(bits);                                        \
          }))

#define TO_HALF(FROM, type, operand)                \
  CONVERT(half, FROM, , x)                          \
  CONVERT(half, FROM, _rte, x)                      \
  DIRECTED(FROM, _rtz, "cvt.rz.f16." type, operand) \
  DIRECTED(FROM, _rtp, "cvt.rp.f16." type, operand) \
  DIRECTED(FROM, _rtn, "cvt.rm.f16." type, operand)

#define INTEGER(T, type, operand) EACH_ROUNDING(TO_INTEGER, T) TO_HALF(T, type, operand)

INTEGER(char, "s32", "r"((int)x))
INTEGER(uchar, "s32", "r"((int)x))
INTEGER(short, "s32", "r"((int)x))
INTEGER(ushort, "s32", "r"((int)x))
INTEGER(int, "s32", "r"(x))
INTEGER(uint, "u32", "r"(x))
INTEGER(long, "s64", "l"(x))
INTEGER(ulong, "u64", "l"(x))
TO_HALF(float, "f32", "f"(x))
TO_HALF(double, "f64", "d"(x))

#define LOAD(SPACE, N)                                           \
  BUILTIN half##N vload##N(size_t offset, const SPACE half* p) { \
    half##N result;                                              \
    for (int i = 0; i < N; ++i) result[i] = p[offset * N + i];   \
    return result;                                               \
  }
#define STORE(SPACE, N)                                             \
  BUILTIN void vstore##N(half##N x, size_t offset, SPACE half* p) { \
    for (int i = 0; i < N; ++i) p[offset * N + i] = x[i];           \
  }
#define TRANSFERS(N, L, low, H, high, unused) \
  LOAD(constant, N) EACH_WRITABLE_SPACE(LOAD, N) EACH_WRITABLE_SPACE(STORE, N)
EACH_WIDTH(TRANSFERS, )

#define SHUFFLE(M, N)                                                                                       \
  BUILTIN half##N shuffle(half##M x, ushort##N mask) { return as_half##N(shuffle(as_ushort##M(x), mask)); } \
  BUILTIN half##N shuffle2(half##M x, half##M y, ushort##N mask) {                                          \
    return as_half##N(shuffle2(as_ushort##M(x), as_ushort##M(y), mask));                                    \
  }
#define SHUFFLES(M) SHUFFLE(M, 2) SHUFFLE(M, 4) SHUFFLE(M, 8) SHUFFLE(M, 16)
SHUFFLES(2)
SHUFFLES(4)
SHUFFLES(8)
SHUFFLES(16)
