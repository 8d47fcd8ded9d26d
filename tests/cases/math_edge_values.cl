// The results that OpenCL C prescribes for zeros, infinities and NaN, in its section "Edge Case Behavior" and in
// C99's annex F. A wrong one is printed. Only on NVIDIA are these functions oclc's own.
// REQUIRES: target-ptx
// RUN: %expect-values -DT=float
// RUN: %expect-values -DT=double
// CHECK: out: 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#define JOIN(a, b) a##b
#define VECTOR(T, N) JOIN(T, N)

// So that nothing is worked out at build time.
__attribute__((noinline)) T hidden(global int *out, T x) { return out[15] ? 1 : x; }

__attribute__((noinline)) void judge(T found, T wanted, constant char *text) {
  if (isnan(wanted) ? !isnan(found) : found != wanted || signbit(found) != signbit(wanted))
    printf("%s is %g, not %g\n", text, (double)found, (double)wanted);
}

#define H(x) hidden(out, x)
#define IS(expression, wanted) judge(expression, wanted, #expression);
#define AT(f, x, wanted) IS(f(H(x)), wanted) IS(f((VECTOR(T, 3))H(x)).z, wanted)
#define AT2(f, x, y, wanted) IS(f(H(x), H(y)), wanted) IS(f((VECTOR(T, 2))H(x), (VECTOR(T, 2))H(y)).s1, wanted)
#define ATN(f, x, n, wanted) IS(f(H(x), n + out[15]), wanted)
#define ODD(f, x, wanted) AT(f, x, wanted) AT(f, -x, -(T)wanted)
#define EVEN(f, x, wanted) AT(f, x, wanted) AT(f, -x, wanted)
#define ODD2(f, x, y, wanted) AT2(f, x, y, wanted) AT2(f, -x, y, -(T)wanted)
#define KEEPS_ZERO(f) ODD(f, 0.0, 0) AT(f, NAN, NAN)
#define INF INFINITY

void zeros(global int *out) {
  KEEPS_ZERO(asin) KEEPS_ZERO(asinh) KEEPS_ZERO(asinpi) KEEPS_ZERO(atan) KEEPS_ZERO(atanh) KEEPS_ZERO(atanpi)
  KEEPS_ZERO(cbrt) KEEPS_ZERO(ceil) KEEPS_ZERO(erf) KEEPS_ZERO(expm1) KEEPS_ZERO(floor) KEEPS_ZERO(log1p)
  KEEPS_ZERO(rint) KEEPS_ZERO(round) KEEPS_ZERO(sin) KEEPS_ZERO(sinh) KEEPS_ZERO(sinpi) KEEPS_ZERO(sqrt)
  KEEPS_ZERO(tan) KEEPS_ZERO(tanh) KEEPS_ZERO(tanpi) KEEPS_ZERO(trunc)
  ODD(sign, 0.0, 0) AT(sign, NAN, 0) ODD(degrees, 0.0, 0) ODD(radians, 0.0, 0)
  AT(ceil, -0.5, -0.0) AT(rint, -0.5, -0.0) AT(round, -0.25, -0.0) AT(trunc, -0.5, -0.0) ODD(round, 2.5, 3)
}

void angles(global int *out) {
  AT(acos, 1, 0) AT(acos, 2, NAN) AT(acosh, 1, 0) AT(acosh, 0.5, NAN) AT(acosh, INF, INF) ODD(asinh, INF, INF)
  AT(acospi, 1, 0) EVEN(acospi, 2, NAN) EVEN(asinpi, 2, NAN) ODD(atanpi, INF, 0.5) ODD(atanh, 1, INF)
  EVEN(cos, 0.0, 1) EVEN(cos, INF, NAN) EVEN(sin, INF, NAN) EVEN(tan, INF, NAN)
  EVEN(cosh, 0.0, 1) EVEN(cosh, INF, INF) ODD(sinh, INF, INF) ODD(tanh, INF, 1)
  EVEN(cospi, 0.0, 1) EVEN(cospi, 0.5, 0) EVEN(cospi, 1.5, 0) EVEN(cospi, 3, -1) EVEN(cospi, INF, NAN)
  ODD(sinpi, 1, 0) ODD(sinpi, 2, 0) ODD(sinpi, 0x1p60, 0) EVEN(sinpi, INF, NAN)
  ODD(tanpi, 2, 0) ODD(tanpi, 1, -0.0) ODD(tanpi, 0x1p60, 0) ODD(tanpi, 0.5, INF) ODD(tanpi, 1.5, -INF)
  EVEN(tanpi, INF, NAN)
  ODD2(atan2, 0.0, 0.0, 0) ODD2(atan2, 0.0, 1, 0) ODD2(atan2, 1, INF, 0) AT2(atan2, NAN, 1, NAN)
  ODD2(atan2pi, 0.0, -0.0, 1) ODD2(atan2pi, 0.0, 0.0, 0) ODD2(atan2pi, 0.0, -2, 1) ODD2(atan2pi, 0.0, 2, 0)
  ODD2(atan2pi, 2, 0.0, 0.5) ODD2(atan2pi, 2, -0.0, 0.5) ODD2(atan2pi, 2, -INF, 1) ODD2(atan2pi, 2, INF, 0)
  ODD2(atan2pi, INF, 2, 0.5) ODD2(atan2pi, INF, -INF, 0.75) ODD2(atan2pi, INF, INF, 0.25)
}

void exponentials(global int *out) {
  EVEN(exp, 0.0, 1) AT(exp, -INF, 0) AT(exp, INF, INF) AT(exp, NAN, NAN) AT(expm1, -INF, -1) AT(expm1, INF, INF)
  EVEN(exp2, 0.0, 1) AT(exp2, -INF, 0) AT(exp2, INF, INF) EVEN(exp10, 0.0, 1) AT(exp10, -INF, 0) AT(exp10, INF, INF)
  EVEN(log, 0.0, -INF) AT(log, 1, 0) AT(log, -1, NAN) AT(log, INF, INF) AT(log1p, -1, -INF) AT(log1p, -2, NAN)
  EVEN(log2, 0.0, -INF) AT(log2, 1, 0) EVEN(log10, 0.0, -INF) AT(log10, 1, 0) EVEN(logb, 0.0, -INF) EVEN(logb, INF, INF)
  ODD(erf, INF, 1) AT(erfc, INF, 0) AT(erfc, -INF, 2) ODD(cbrt, INF, INF) AT(sqrt, -1, NAN) ODD(rsqrt, 0.0, INF)
  AT(lgamma, 1, 0) AT(lgamma, 2, 0) EVEN(lgamma, 0.0, INF) AT(lgamma, -2, INF) EVEN(lgamma, INF, INF)
  ODD(tgamma, 0.0, INF) AT(tgamma, -2, NAN) AT(tgamma, -INF, NAN) AT(tgamma, INF, INF)
}

void powers(global int *out) {
  ODD2(pow, 0.0, -3, INF) ODD2(pow, 0.0, 3, 0) AT2(pow, -0.0, -2, INF) AT2(pow, -0.0, 2, 0) AT2(pow, -0.0, -INF, INF)
  AT2(pow, -1, INF, 1) AT2(pow, 1, NAN, 1) AT2(pow, NAN, -0.0, 1) AT2(pow, -2, 0.5, NAN) AT2(pow, 0.5, -INF, INF)
  AT2(pow, 2, -INF, 0) ODD2(pow, INF, -3, 0) ODD2(pow, INF, 3, INF) AT2(pow, -INF, 2, INF)
  ATN(pown, NAN, 0, 1) ATN(pown, INF, 0, 1) ATN(pown, -0.0, -3, -INF) ATN(pown, -0.0, -2, INF)
  ATN(pown, -0.0, 2, 0) ATN(pown, -0.0, 3, -0.0) ATN(pown, -1, INT_MAX, -1) ATN(pown, -1, INT_MIN, 1)
  AT2(powr, 2, -0.0, 1) AT2(powr, -0.0, -2, INF) AT2(powr, -0.0, -INF, INF) AT2(powr, -0.0, 3, 0) AT2(powr, 1, 9, 1)
  AT2(powr, -1, 2, NAN) AT2(powr, 0.0, 0.0, NAN) AT2(powr, INF, 0.0, NAN) AT2(powr, 1, INF, NAN) AT2(powr, 1, NAN, NAN)
  ATN(rootn, -0.0, -3, -INF) ATN(rootn, -0.0, -2, INF) ATN(rootn, -0.0, 2, 0) ATN(rootn, -0.0, 3, -0.0)
  ATN(rootn, -8, 2, NAN) ATN(rootn, 8, 0, NAN)
  AT2(hypot, -INF, NAN, INF) AT2(hypot, NAN, INF, INF) AT2(hypot, -3, 0.0, 3) AT2(hypot, -0.0, -0.0, 0) AT2(hypot, NAN, 1, NAN)
}

void parts(global int *out) {
  T whole;
  int n;
#define SPLITS(f, second, x, wanted, wantedSecond) IS(f(H(x), &second), wanted) IS((f(H(x), &second), second), wantedSecond)
  SPLITS(fract, whole, 0.0, 0, 0) SPLITS(fract, whole, -0.0, -0.0, -0.0) SPLITS(fract, whole, INF, 0, INF)
  SPLITS(fract, whole, -INF, -0.0, -INF) SPLITS(fract, whole, NAN, NAN, NAN) SPLITS(fract, whole, -2, 0, -2)
  SPLITS(fract, whole, -0x1p-60, sizeof(T) == 4 ? 0x1.fffffep-1 : 0x1.fffffffffffffp-1, -1)
  SPLITS(modf, whole, -0.0, -0.0, -0.0) SPLITS(modf, whole, -INF, -0.0, -INF) SPLITS(modf, whole, -2, -0.0, -2)
  SPLITS(modf, whole, -0.5, -0.5, -0.0) SPLITS(modf, whole, NAN, NAN, NAN)
  SPLITS(frexp, n, -0.0, -0.0, 0) SPLITS(frexp, n, -INF, -INF, 0) SPLITS(frexp, n, NAN, NAN, 0)
  SPLITS(frexp, n, -0x1p-140, -0.5, -139) SPLITS(sincos, whole, -0.0, -0.0, 1)
  SPLITS(lgamma_r, n, -2, INF, 0) SPLITS(lgamma_r, n, 0.0, INF, 0) SPLITS(lgamma_r, n, 1, 0, 1)
  ATN(ldexp, -0.0, 5, -0.0) ATN(ldexp, -INF, -5000, -INF) ATN(ldexp, -1, INT_MIN, -0.0) ATN(ldexp, 1, INT_MAX, INF)
  IS(ilogb(H(0.0)) == FP_ILOGB0, 1) IS(ilogb(H(NAN)) == FP_ILOGBNAN, 1) IS(ilogb(H(INF)) == INT_MAX, 1)
  IS(ilogb(H(0x1p-140)), -140) AT(logb, 0x1p-140, -140)
  ODD2(fmod, 0.0, 2, 0) ODD2(fmod, 4, 2, 0) ODD2(fmod, 3, INF, 3) AT2(fmod, INF, 2, NAN) AT2(fmod, 2, 0.0, NAN)
  AT2(fmod, 0.0, NAN, NAN) ODD2(remainder, 4, 2, 0) ODD2(remainder, 3, 2, -1) AT2(remainder, 2, 0.0, NAN)
  IS(remquo(H(-4), H(2), &n), -0.0) IS((remquo(H(-4), H(2), &n), n), -2) IS(remquo(H(INF), H(2), &n), NAN)
  IS((remquo(H(INF), H(2), &n), n), 0) IS((remquo(H(2), H(0.0), &n), n), 0)
}

void choices(global int *out) {
  AT2(fdim, NAN, 1, NAN) AT2(fdim, 1, NAN, NAN) AT2(fdim, INF, INF, 0) AT2(fdim, -0.0, 0.0, 0) AT2(fdim, 1, 2, 0)
  AT2(fmin, NAN, 1, 1) AT2(fmax, 1, NAN, 1) AT2(maxmag, NAN, -2, -2) AT2(minmag, -2, NAN, -2) AT2(maxmag, -2, 2, 2)
  AT2(copysign, 0.0, -1, -0.0) AT2(nextafter, -0.0, 0.0, 0) AT2(nextafter, 1, NAN, NAN) EVEN(fabs, 0.0, 0)
  IS(nextafter(H(sizeof(T) == 4 ? -0x1p-149 : -0x1p-1074), H(1)), -0.0)
  IS(nan(0u + out[15]), NAN) IS(nan(0ul + out[15]), NAN) IS(nan(ULONG_MAX + out[15]), NAN)
  IS(nan((ulong2)out[15]).y, NAN) IS(nan((uint3)(0x80000000 + out[15])).z, NAN)
  ODD(normalize, 0.0, 0) IS(normalize(H(NAN)), NAN) IS(normalize(H(-INF)), -1)
  IS(normalize((VECTOR(T, 2))(H(NAN), 1)).y, NAN) IS(normalize((VECTOR(T, 2))(H(-INF), -1)).x, -1)
  IS(normalize((VECTOR(T, 2))(H(-INF), -1)).y, -0.0) IS(length((VECTOR(T, 2))(H(-INF), 1)), INF)
}

kernel void test(global int *out) {
  if (get_global_id(0) > 0) return;
  zeros(out);
  angles(out);
  exponentials(out);
  powers(out);
  parts(out);
  choices(out);
  out[0] = 1;
}
