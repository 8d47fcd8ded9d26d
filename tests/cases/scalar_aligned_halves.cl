// NVIDIA's driver has vloada_half and vstorea_half for scalars too, and applications use them.
// REQUIRES: target-ptx
// RUN: %expect-values
// RUN: %expect-values -cl-std=CL2.0
// RUN: %expect-values -cl-std=CL3.0
// CHECK: out: 2049 2048 2050 2052 2050 2050 2052 3 1744830464 0 0 0 0 0 0 0
constant ushort three[] = {0, 0x4200};

kernel void test(global int* out) {
  local ushort shared[2];
  ushort own[2];
  if (get_global_id(0) != 0) return;
  float odd = out[0] + 2049;
  out[0] = odd;
  vstorea_half(odd, 17, (global half*)out);
  out[1] = vloada_half(17, (const global half*)out);
  vstorea_half_rtp(odd, 1, (local half*)shared);
  out[2] = vloada_half(1, (const local half*)shared);
  vstorea_half_rte(odd + 2, 1, (half*)own);
  out[3] = vloada_half(1, (const half*)own);
  vstorea_half_rtz(odd + 2.0, 0, (half*)own);
  out[4] = vloada_half(0, (const half*)own);
  vstorea_half_rtn(odd + 2, 0, (local half*)shared);
  out[5] = vloada_half(0, (const local half*)shared);
  vstorea_half(odd + 2.0, 0, (local half*)shared);
  out[6] = vloada_half(0, (const local half*)shared);
  out[7] = vloada_half(1, (constant half*)three);
}
