// Integer functions that are one instruction here, or that libclc lacks or gets wrong.

#include "overloads.h"

BINARY(int, mul24, __nvvm_mul24_i(x, y))
BINARY(uint, mul24, __nvvm_mul24_ui(x, y))
// Beyond 24 bits the result is the implementation's choice, and these are the driver's.
TERNARY(uint, mad24, x * y + z)
TERNARY(int, mad24, mad24((uint)x, (uint)y, (uint)z))

#define MAGNITUDE_VECTOR(N, L, low, H, high, T) \
  BUILTIN u##T##N abs(T##N x) { return (u##T##N)(abs(x.low), abs(x.high)); }
#define MAGNITUDE(T)                                             \
  BUILTIN u##T abs(T x) { return x < 0 ? -(u##T)x : (u##T)x; } \
  EACH_WIDTH(MAGNITUDE_VECTOR, T)

MAGNITUDE(char)
MAGNITUDE(short)
MAGNITUDE(int)
MAGNITUDE(long)

#define DIFFERENCE(T, least, most) \
  BINARY(T, sub_sat, __builtin_sub_overflow(x, y, &x) ? (y < 0 ? most : least) : x)

DIFFERENCE(int, INT_MIN, INT_MAX)
DIFFERENCE(long, LONG_MIN, LONG_MAX)

#define HIGH_HALF(T, UNSIGNED, WIDE)             \
  BINARY(T, mul_hi, (WIDE)x * y >> 8 * sizeof(T)) \
  TERNARY(T, mad_hi, (UNSIGNED)mul_hi(x, y) + (UNSIGNED)z)

HIGH_HALF(char, uchar, int)
HIGH_HALF(uchar, uchar, uint)
HIGH_HALF(short, ushort, int)
HIGH_HALF(ushort, ushort, uint)
HIGH_HALF(int, uint, long)
HIGH_HALF(uint, uint, ulong)
HIGH_HALF(long, ulong, __int128)
HIGH_HALF(ulong, ulong, unsigned __int128)

HELPER long saturated(__int128 x) { return x < LONG_MIN ? LONG_MIN : x > LONG_MAX ? LONG_MAX : x; }
HELPER ulong saturated(unsigned __int128 x) { return x > ULONG_MAX ? ULONG_MAX : x; }

TERNARY(long, mad_sat, saturated((__int128)x * y + z))
TERNARY(ulong, mad_sat, saturated((unsigned __int128)x * y + z))

#define TRAILING_ZEROS(T, count) UNARY(T, ctz, x ? count(x) : 8 * sizeof(T)) UNARY(u##T, ctz, ctz((T)x))

TRAILING_ZEROS(char, __builtin_ctz)
TRAILING_ZEROS(short, __builtin_ctz)
TRAILING_ZEROS(int, __builtin_ctz)
TRAILING_ZEROS(long, __builtin_ctzl)
