// Each function of cl_amd_media_ops, with the values that the extension's text gives.
// REQUIRES: target-amd
// RUN: %expect-values
// CHECK: out: -457699782 238682441 -228849891 119341220 1333362808 16778135 -2114822760 58720535 16779490 -2114823161 7 92 242 129 164 1
#pragma OPENCL EXTENSION cl_amd_media_ops : enable
kernel void test(global int *out) {
  int id = get_global_id(0);
  uint a = out[id] + 0x81f25c07, b = out[id] + 0x1d00a4e9, c = out[id] + 0x01000117;
  switch (id) {
    case 0: out[id] = amd_bitalign(a, b, c); break;
    case 1: out[id] = amd_bitalign((uint3)(0, 0, a), (uint3)b, (uint3)39).z; break;
    case 2: out[id] = amd_bytealign(a, b, c); break;
    case 3: out[id] = amd_bytealign((uint16)a, (uint16)b, (uint16)1).sf; break;
    case 4: out[id] = amd_lerp(a, b, c); break;
    case 5: out[id] = amd_sad(a, b, c); break;
    case 6: out[id] = amd_sad((uint2)(a, c), (uint2)b, (uint2)a).y; break;
    case 7: out[id] = amd_sadhi(a, b, c); break;
    case 8: out[id] = amd_sad4((uint4)(a, b, c, a), (uint4)(b, c, a, c), c); break;
    case 9: out[id] = amd_pack(convert_float4(as_uchar4(a))); break;
    case 10: out[id] = amd_unpack0(a); break;
    case 11: out[id] = amd_unpack1(a); break;
    case 12: out[id] = amd_unpack2(a); break;
    case 13: out[id] = amd_unpack3(a); break;
    case 14: out[id] = amd_unpack1((uint8)b).s7; break;
    case 15: out[id] = amd_unpack3((uint4)(a, b, c, a)).z; break;
  }
}
