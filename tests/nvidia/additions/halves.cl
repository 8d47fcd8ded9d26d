// Halves, where they differ from floats: rounding, range, denormals, and pairs of lanes.
// RUN: %holds -cl-ext=+cl_khr_fp16
// RUN: %holds -cl-ext=+cl_khr_fp16 -cl-denorms-are-zero
// CHECK: out: 38 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "Inputs/checks.h"

#define BITS(x) as_ushort((half)(x))

__attribute__((reqd_work_group_size(1, 1, 1))) kernel void test(global int *out) {
  const int zero = out[15];
  const half one = 1 + zero, least = as_half((short)(1 + zero)), ulp = one * 0x1p-10h;
  const half8 ramp = (half8)(0, 1, 2, 3, 4, 5, 6, 7) * one;
  EXPECT(all(ramp * ramp - ramp == (half8)(0, 0, 2, 6, 12, 20, 30, 42)));
  EXPECT(all(-ramp.s123 / 2 == (half3)(-0.5h, -1, -1.5h)));
  EXPECT(all((ramp.lo < 2) == (short4)(-1, -1, 0, 0)));
  EXPECT(BITS(least + least) == 2 && BITS(one / 3) == 0x3555 && isinf(HALF_MAX * (one + ulp)));
  // The product is a tie, and only the small term breaks it.
  EXPECT(BITS(fma(1.5h * one, one + 3 * ulp, least)) == 0x3e05);
  EXPECT(all(as_ushort3(fma((half3)1.5h, (half3)(one + 3 * ulp), (half3)(least, 0, -least))) == (ushort3)(0x3e05, 0x3e04, 0x3e04)));
  EXPECT(all(mad(ramp, ramp, ramp).hi == (half4)(20, 30, 42, 56)));
  EXPECT(all(clamp(ramp, 2.0h, 5.0h).even == (half4)(2, 2, 4, 5)) && fmin(one, (half)NAN) == 1);
  EXPECT(all(as_ushort2(copysign(ramp.s01, -ramp.s00)) == (ushort2)(0x8000, 0xbc00)) && BITS(fabs(-least)) == 1);
  EXPECT(BITS(sqrt(2 * one)) == 0x3da8 && BITS(exp(one)) == 0x4170 && BITS(sin(one)) == 0x3abb);
  EXPECT(all(pow(ramp.s23, ramp.s32) == (half2)(8, 9)) && hypot(300 * one, 400 * one) == 500);
  EXPECT(BITS(nextafter(one, 0.0h)) == 0x3bff && BITS(nextafter(one - one, -one)) == 0x8001);
  EXPECT(ilogb(least) == -24 && ldexp(least, 24) == 1 && BITS(ldexp(one, -25)) == 0);
  half whole;
  int exponent;
  EXPECT(BITS(fract(-least, &whole)) == 0x3bff && whole == -1);
  EXPECT(modf(2.5h * one, &whole) == 0.5h && whole == 2);
  EXPECT(frexp(least, &exponent) == 0.5h && exponent == -23);
  EXPECT(remquo(7 * one, 2.0h, &exponent) == -1 && exponent == 4);
  EXPECT(all(rint(ramp.lo + 0.5h) == (half4)(0, 2, 2, 4)) && round(2.5h * one) == 3);
  EXPECT(isnormal(one) == 1 && isnormal(least) == 0 && signbit(-one) == 1 && isnan(nan((ushort)zero)));
  EXPECT(all(isfinite((half2)(one, INFINITY)) == (short2)(-1, 0)));
  EXPECT(all(select(ramp.s01, ramp.s23, (ushort2)(1, 0x8000)) == (half2)(0, 3)) && select(one, ulp, (short)1) == ulp);
  EXPECT(length((half2)(30000, 40000) * one) == 49984 && dot(ramp.lo, ramp.hi) == 38);
  EXPECT(all(cross(ramp.s100, ramp.s010) == (half3)(0, 0, 1)) && all(normalize(ramp.s03) == (half2)(0, 1)));
  EXPECT(all(mix(ramp.s01, ramp.s45, 0.25h) == (half2)(1, 2)) && all(step(one, ramp.s01) == (half2)(0, 1)));

  EXPECT(convert_half(2049 + zero) == 2048 && convert_half_rtp(2049 + zero) == 2050);
  EXPECT(convert_half_rtn(-2049L + zero) == -2050 && convert_half_rtz((short)(-2049 + zero)) == -2048);
  EXPECT(convert_half_rtz(ULONG_MAX - zero) == HALF_MAX && isinf(convert_half(UINT_MAX - zero)));
  EXPECT(BITS(convert_half(1 + 0x1p-11 + 0x1p-40 + zero)) == 0x3c01);
  EXPECT(BITS(convert_half_rtp(0x1p-100f + zero)) == 1 && BITS(convert_half_rtn(1.0009f + zero)) == 0x3c00);
  EXPECT(all(convert_uchar4_sat((half4)(-1, 300, NAN, 7.5h) * one) == (uchar4)(0, 255, 0, 7)));
  EXPECT(all(convert_int2_rtn((half2)(-0.5h, 2.5h) * one) == (int2)(-1, 2)) && convert_long_sat(one / zero) == LONG_MAX);
  EXPECT(convert_double(least) == 0x1p-24 && all(convert_float3(ramp.s567) == (float3)(5, 6, 7)));

  local half shared[16];
  half own[9];
  vstore8(ramp, 0, own + 1);
  EXPECT(all(vload3(1, own + zero) == ramp.s234));
  vstore3(ramp.s765, 1, shared + zero);
  EXPECT(all(vload2(0, shared + 3) == ramp.s76));
  EXPECT(all(shuffle(ramp, (ushort2)(9, 6 + zero)) == ramp.s16));
  EXPECT(all(shuffle2(ramp.lo, ramp.hi, (ushort4)(7, 0, 4, 3 + zero)) == ramp.s7043));
  EXPECT(ramp[5 + zero] == 5);
  global half *far = (global half *)(out + 8);
  event_t copied = async_work_group_copy(far, shared + 3, 2, 0);
  wait_group_events(1, &copied);
  EXPECT(far[1] == 6);
  out[8] = 0;
}
