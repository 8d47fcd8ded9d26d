// Only a conversion to or from floating point has a rounding mode.
// RUN: oclc %s -o - | spirv-dis | FileCheck %s --implicit-check-not=FPRoundingMode
// CHECK: FPRoundingMode RTP
kernel void k(global char4* small, global int4* large, global uint4* unsigneds, global float4* reals) {
  small[0] = convert_char4_sat_rte(large[0]);
  small[1] = convert_char4_sat_rtn(unsigneds[0]);
  ((global uchar4*)small)[2] = convert_uchar4_sat_rtz(unsigneds[1]);
  reals[0] = convert_float4_rtp(large[1]);
}
