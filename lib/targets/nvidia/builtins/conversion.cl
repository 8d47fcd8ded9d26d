// The conversions that PTX has an instruction for, and that libclc gets wrong at the ends of a range:
// to an integer with saturation, and to floating point with a direction.

#include "overloads.h"

#define VECTOR(N, L, low, H, high, TO, FROM, suffix)                                 \
  BUILTIN TO##N convert_##TO##N##suffix(FROM##N x) {                                 \
    return (TO##N)(convert_##TO##L##suffix(x.low), convert_##TO##H##suffix(x.high)); \
  }

#define CONVERT(TO, FROM, suffix, value)                    \
  BUILTIN TO convert_##TO##suffix(FROM x) { return value; } \
  EACH_WIDTH(VECTOR, TO, FROM, suffix)

// Each type's name in PTX, and the constraint for its registers.
#define PTX_int "s32"
#define PTX_uint "u32"
#define PTX_long "s64"
#define PTX_ulong "u64"
#define PTX_float "f32"
#define PTX_double "f64"
#define REGISTER_int "r"
#define REGISTER_uint "r"
#define REGISTER_long "l"
#define REGISTER_ulong "l"
#define REGISTER_float "f"
#define REGISTER_double "d"

#define CVT(TO, FROM, rounding)                                  \
  ({                                                             \
    TO result;                                                   \
    __asm("cvt." rounding "." PTX_##TO "." PTX_##FROM " %0, %1;" \
          : "=" REGISTER_##TO(result)                            \
          : REGISTER_##FROM(x));                                 \
    result;                                                      \
  })

// The instruction saturates, but does not always turn NaN into zero.
#define SATURATE(TO, FROM, mode, rounding) \
  CONVERT(TO, FROM, _sat##mode, __builtin_isnan(x) ? 0 : CVT(TO, FROM, rounding))
#define SATURATE_NARROW(TO, FROM, mode, least, most) \
  CONVERT(TO, FROM, _sat##mode,                      \
          __builtin_elementwise_min(__builtin_elementwise_max(convert_int_sat##mode(x), least), most))

#define TO_INTEGERS(FROM, mode, rounding)                \
  SATURATE(int, FROM, mode, rounding)                    \
  SATURATE(uint, FROM, mode, rounding)                   \
  SATURATE(long, FROM, mode, rounding)                   \
  SATURATE(ulong, FROM, mode, rounding)                  \
  SATURATE_NARROW(char, FROM, mode, CHAR_MIN, CHAR_MAX)  \
  SATURATE_NARROW(uchar, FROM, mode, 0, UCHAR_MAX)       \
  SATURATE_NARROW(short, FROM, mode, SHRT_MIN, SHRT_MAX) \
  SATURATE_NARROW(ushort, FROM, mode, 0, USHRT_MAX)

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
