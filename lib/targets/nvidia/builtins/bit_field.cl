// cl_khr_extended_bit_ops and cl_khr_integer_dot_product.

#include "overloads.h"

#define FIELD_OF(T, type, R)                                                          \
  HELPER T field(T x, uint offset, uint count) {                                      \
    __asm("bfe." type " %0, %1, %2, %3;" : "=" R(x) : R(x), "r"(offset), "r"(count)); \
    return x;                                                                         \
  }
FIELD_OF(int, "s32", "r")
FIELD_OF(uint, "u32", "r")
FIELD_OF(long, "s64", "l")
FIELD_OF(ulong, "u64", "l")

#define WITH_FIELD(T, type, R)                                                                     \
  HELPER T withField(T x, T bits, uint offset, uint count) {                                       \
    __asm("bfi." type " %0, %1, %2, %3, %4;" : "=" R(x) : R(bits), R(x), "r"(offset), "r"(count)); \
    return x;                                                                                      \
  }
WITH_FIELD(uint, "b32", "r")
WITH_FIELD(ulong, "b64", "l")

#define EXTRACT_VECTOR(N, L, low, H, high, R, T, name)                      \
  BUILTIN R##N name(T##N x, uint offset, uint count) {                      \
    return (R##N)(name(x.low, offset, count), name(x.high, offset, count)); \
  }
#define EXTRACT(R, T, WORD, name)                                                        \
  BUILTIN R name(T x, uint offset, uint count) { return field((WORD)x, offset, count); } \
  EACH_WIDTH(EXTRACT_VECTOR, R, T, name)

#define INSERT_VECTOR(N, L, low, H, high, T)                                 \
  BUILTIN T##N bitfield_insert(T##N x, T##N bits, uint offset, uint count) { \
    return (T##N)(bitfield_insert(x.low, bits.low, offset, count),           \
                  bitfield_insert(x.high, bits.high, offset, count));        \
  }

// T is S or its unsigned form, and WORD the signed type of the register that holds it.
#define BITS(T, S, WORD, width)                                     \
  EXTRACT(S, T, WORD, bitfield_extract_signed)                      \
  EXTRACT(u##S, T, u##WORD, bitfield_extract_unsigned)              \
  BUILTIN T bitfield_insert(T x, T bits, uint offset, uint count) { \
    return withField((u##WORD)x, (u##WORD)bits, offset, count);     \
  }                                                                 \
  EACH_WIDTH(INSERT_VECTOR, T)                                      \
  UNARY(T, bit_reverse, __builtin_bitreverse##width(x))
#define BOTH_SIGNS(S, WORD, width) BITS(S, S, WORD, width) BITS(u##S, S, WORD, width)

BOTH_SIGNS(char, int, 8)
BOTH_SIGNS(short, int, 16)
BOTH_SIGNS(int, int, 32)
BOTH_SIGNS(long, long, 64)

#define DOT(R, A, B, signs, types)                                                                  \
  BUILTIN R dot(A##4 a, B##4 b) {                                                                   \
    if (__oclc_architecture() < 61) return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;           \
    R sum;                                                                                          \
    __asm("dp4a." types " %0, %1, %2, 0;" : "=r"(sum) : "r"(as_uint(a)), "r"(as_uint(b)));          \
    return sum;                                                                                     \
  }                                                                                                 \
  BUILTIN R dot_acc_sat(A##4 a, B##4 b, R sum) { return add_sat(dot(a, b), sum); }                  \
  BUILTIN R dot_4x8packed_##signs##_##R(uint a, uint b) { return dot(as_##A##4(a), as_##B##4(b)); } \
  BUILTIN R dot_acc_sat_4x8packed_##signs##_##R(uint a, uint b, R sum) {                            \
    return dot_acc_sat(as_##A##4(a), as_##B##4(b), sum);                                            \
  }

DOT(uint, uchar, uchar, uu, "u32.u32")
DOT(int, char, char, ss, "s32.s32")
DOT(int, uchar, char, us, "u32.s32")
DOT(int, char, uchar, su, "s32.u32")
