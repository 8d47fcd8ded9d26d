// The conversions that PTX has an instruction for, and that libclc gets wrong at the ends of a range:
// to an integer with saturation, and to floating point with a direction.

#include "overloads.h"

// Each type's name in PTX, and the constraint for its registers.
#define PTX_char "s8"
#define PTX_uchar "u8"
#define PTX_short "s16"
#define PTX_ushort "u16"
#define PTX_int "s32"
#define PTX_uint "u32"
#define PTX_long "s64"
#define PTX_ulong "u64"
#define PTX_float "f32"
#define PTX_double "f64"
#define REGISTER_char "h"
#define REGISTER_uchar "h"
#define REGISTER_short "h"
#define REGISTER_ushort "h"
#define REGISTER_int "r"
#define REGISTER_uint "r"
#define REGISTER_long "l"
#define REGISTER_ulong "l"
#define REGISTER_float "f"
#define REGISTER_double "d"

#define CVT(TO, FROM, rounding)                                                 \
  ({                                                                            \
    __typeof__(__builtin_choose_expr(sizeof(TO) == 1, (short)0, (TO)0)) result; \
    __asm("cvt." rounding "." PTX_##TO "." PTX_##FROM " %0, %1;"                \
          : "=" REGISTER_##TO(result)                                           \
          : REGISTER_##FROM(x));                                                \
    (TO)result;                                                                 \
  })

// The instruction saturates. It turns NaN into zero, unless either type has 64 bits.
#define SATURATE(TO, FROM, mode, rounding) \
  CONVERT(TO, FROM, _sat##mode,            \
          (sizeof(TO) == 8 || sizeof(FROM) == 8) && __builtin_isnan(x) ? 0 : CVT(TO, FROM, rounding))

#define TO_INTEGERS(FROM, mode, rounding) \
  SATURATE(char, FROM, mode, rounding)    \
  SATURATE(uchar, FROM, mode, rounding)   \
  SATURATE(short, FROM, mode, rounding)   \
  SATURATE(ushort, FROM, mode, rounding)  \
  SATURATE(int, FROM, mode, rounding)     \
  SATURATE(uint, FROM, mode, rounding)    \
  SATURATE(long, FROM, mode, rounding)    \
  SATURATE(ulong, FROM, mode, rounding)

#define SATURATING(mode, rounding) TO_INTEGERS(float, mode, rounding) TO_INTEGERS(double, mode, rounding)

SATURATING(, "rzi")
SATURATING(_rte, "rni")
SATURATING(_rtz, "rzi")
SATURATING(_rtp, "rpi")
SATURATING(_rtn, "rmi")

#define ROUNDED(TO, FROM, mode, rounding) CONVERT(TO, FROM, mode, CVT(TO, FROM, rounding))
#define DIRECTED(mode, rounding)         \
  ROUNDED(float, int, mode, rounding)    \
  ROUNDED(float, uint, mode, rounding)   \
  ROUNDED(float, long, mode, rounding)   \
  ROUNDED(float, ulong, mode, rounding)  \
  ROUNDED(float, double, mode, rounding) \
  ROUNDED(double, long, mode, rounding)  \
  ROUNDED(double, ulong, mode, rounding)

DIRECTED(_rtz, "rz")
DIRECTED(_rtp, "rp")
DIRECTED(_rtn, "rm")
