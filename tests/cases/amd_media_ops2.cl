// Each function of cl_amd_media_ops2, with the values that the extension's text gives.
// REQUIRES: target-amd
// RUN: %expect-values
// CHECK: out: 3 259 -1 -253 1065353216 1693562654 2131600656 469803986 242 92 129 16777893 16821995 1710340149 8781985 62980280
#pragma OPENCL EXTENSION cl_amd_media_ops2 : enable
uint fold(ulong x) { return x ^ x >> 32; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  uint a = out[id] + 0x81f25c07, b = out[id] + 0x1d00a4e9, c = out[id] + 0x01000117;
  float4 f = convert_float4(as_uchar4(a));
  switch (id) {
    case 0: out[id] = amd_bfe(a, c, 5u); break;
    case 1: out[id] = amd_bfe(a, c, 20u); break;
    case 2: out[id] = amd_bfe((int)a, 20u, c & 4); break;
    case 3: out[id] = amd_bfe((int2)a, (uint2)c, (uint2)20).y; break;
    case 4: out[id] = amd_bfm(a, c); break;
    case 5: out[id] = amd_max3(a, b, c) - amd_max3((int)a, (int)b, (int)c); break;
    case 6: out[id] = amd_min3(a, b, c) - amd_min3((int)a, (int)b, (int)c); break;
    case 7: out[id] = amd_median3(a, b, c) - amd_median3((int)a, (int)b, (int)c); break;
    case 8: out[id] = amd_max3(f.x, f.y, f.z); break;
    case 9: out[id] = amd_min3(f, f.yzwx, f.zwxy).y; break;
    case 10: out[id] = amd_median3(f.x, f.z, f.w); break;
    case 11: out[id] = amd_msad(a, b, c); break;
    case 12: out[id] = amd_sadw(a, b, c); break;
    case 13: out[id] = amd_sadd(a, b, c); break;
    case 14: out[id] = fold(amd_qsad(upsample(a, b), b, c)); break;
    case 15: out[id] = fold(amd_mqsad(upsample(a, b), b, c)); break;
  }
}
