// For use without libdevice: the math functions that libclc has outside OpenCL's error bounds, or that its
// tables and its multiply-add in software make many times too slow here.

#include "overloads.h"

// A constant as the sum of two floats.
#define LEADING(c) (float)(c)
#define TRAILING(c) (float)((c) - (float)(c))

/// e to the power of x, as 2^whole times the hardware's power of what is left.
HELPER float exponential(float x) {
  float bounded = x < -110 ? -110 : x > 90 ? 90 : x;
  float whole = __builtin_rintf(bounded * M_LOG2E_F);
  float rest = fma(bounded, TRAILING(M_LOG2E), fma(bounded, LEADING(M_LOG2E), -whole));
  // Two factors reach the denormals and infinity.
  int exponent = (int)fmax(whole, -200.0f), part = exponent / 2;
  return __nvvm_ex2_approx_ftz_f(rest) * as_float((part + 127) << 23) *
         as_float((exponent - part + 127) << 23);
}

UNARY(float, exp, exponential(x))

/// With x = m * 2^exponent and m near 1, log(m) is the series of 2 atanh((m - 1) / (m + 1)).
HELPER float logarithm(float x, float ofTwo, float ofE) {
  bool denormal = x < FLT_MIN;
  uint bits = as_uint(denormal ? x * 0x1p23f : x);
  int exponent = (int)(bits - as_uint(M_SQRT1_2_F)) >> 23;
  float f = as_float(bits - ((uint)exponent << 23)) - 1;
  float s = __nvvm_div_approx_ftz_f(f, f + 2), z = s * s;
  float series = z * (2.0f / 3 + z * (2.0f / 5 + z * (2.0f / 7 + z * (2.0f / 9))));
  float result = fma((float)(exponent - (denormal ? 23 : 0)), ofTwo, fma(s, series - f, f) * ofE);
  return x == 0 ? -INFINITY : x == INFINITY ? x : x > 0 ? result : NAN;
}

UNARY(float, log, logarithm(x, M_LN2_F, 1))
UNARY(float, log2, logarithm(x, 1, M_LOG2E_F))
UNARY(float, log10, logarithm(x, M_LN2 * M_LOG10E, M_LOG10E_F))

static __attribute__((noinline, const)) float2 farSineAndCosine(float x) {
  return (float2)((float)sin((double)x), (float)cos((double)x));
}

/// Taylor's series, on what is left of x after whole quarter turns.
HELPER float2 sineAndCosine(float x) {
  if (!(__builtin_fabsf(x) < 0x1p15f)) return farSineAndCosine(x);
  float turns = __builtin_rintf(x * M_2_PI_F);
  float r = fma(-turns, 0x1.921fb6p0f, x);
  r = fma(-turns, -0x1.777a5cp-25f, r);
  r = fma(-turns, -0x1.ee59dap-50f, r);
  float z = r * r;
  float s = fma(r * z, -1.0f / 6 + z * (1.0f / 120 + z * (-1.0f / 5040 + z * (1.0f / 362880))), r);
  float c =
      1 + z * (-0.5f + z * (1.0f / 24 + z * (-1.0f / 720 + z * (1.0f / 40320 + z * (-1.0f / 3628800)))));
  int quadrant = (int)turns;
  float2 both = quadrant & 1 ? (float2)(c, -s) : (float2)(x == 0 ? x : s, c);
  return quadrant & 2 ? -both : both;
}

UNARY(float, sin, sineAndCosine(x).x)
UNARY(float, cos, sineAndCosine(x).y)
UNARY(float, tan, __nvvm_div_rn_f(sin(x), cos(x)))
SINCOS(float)

/// Gamma(x) for x from 10 up by Stirling's series, as two factors, since the product overflows too soon.
HELPER double2 stirling(double x) {
  double z = 1 / (x * x);
  double series = 1.0 / 1188 + z * (-691.0 / 360360 + z * (1.0 / 156 + z * (-3617.0 / 122400)));
  series = (1.0 / 12 + z * (-1.0 / 360 + z * (1.0 / 1260 + z * (-1.0 / 1680 + z * series)))) / x;
  double root = pow(x, x / 2 - 0.25);
  return (double2)(root, root * exp(-x) * exp(series) * 2.5066282746310005);
}

static __attribute__((const)) double gammaFunction(double x) {
  if (x == 0) return 1 / x;
  if (isnan(x) || (x < 0 && x == rint(x))) return NAN;
  if (x > 172) return INFINITY;
  if (x < -10) {
    double2 factors = stirling(fmin(-x, 200.0));
    return -M_PI / (x * sinpi(x)) / factors.x / factors.y;
  }
  double product = 1, steps = 0;
  for (; x + steps < 10; steps++) product *= x + steps;
  double shifted = x + steps, lost = x - (shifted - steps);
  double2 factors = stirling(shifted);
  double value = factors.x * factors.y / product;
  // log is near enough to the derivative of lgamma to make up for the rounding of the shift.
  return value * (1 + lost * log(shifted));
}

UNARY(double, tgamma, gammaFunction(x))

UNARY(float, tgamma, tgamma((double)x))
UNARY(float, lgamma, lgamma((double)x))
UNARY(float, erfc, erfc((double)x))
BINARY(float, fmod, fmod((double)x, (double)y))
BINARY(float, remainder, remainder((double)x, (double)y))

// libclc loses the sign of a zero in these, or takes a place in a table from a NaN.
#define KEEP_ZERO_AND_NAN(name, length)                  \
  ORIGINAL(double, name, #length #name "d", double) \
  UNARY(double, name, x == 0 || isnan(x) ? x : original_##name(x))
KEEP_ZERO_AND_NAN(atan, 4)
KEEP_ZERO_AND_NAN(erf, 3)
KEEP_ZERO_AND_NAN(expm1, 5)
KEEP_ZERO_AND_NAN(sin, 3)
KEEP_ZERO_AND_NAN(sinh, 4)
KEEP_ZERO_AND_NAN(tan, 3)
SINCOS(double)
ORIGINAL(double, cosh, "4coshd", double)
UNARY(double, cosh, isnan(x) ? x : original_cosh(x))

#define HALF_TURNS(T, letter)                                                        \
  ORIGINAL(T, sinpi, "5sinpi" letter, T)                                             \
  ORIGINAL(T, cospi, "5cospi" letter, T)                                             \
  UNARY(T, sinpi, x == rint(x) && !isinf(x) ? copysign((T)0, x) : original_sinpi(x)) \
  UNARY(T, cospi, original_cospi(x) + 0)
HALF_TURNS(float, "f")
HALF_TURNS(double, "d")
