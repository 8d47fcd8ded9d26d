// Saturating conversions, with which image kernels end.
kernel void to_bytes(global uchar4* out, global const float* in) {
  const float value = in[get_global_id(0)];
  uchar4 pixel = 0;
  for (int gain = 1; gain <= 16; ++gain) pixel ^= convert_uchar4_sat_rte((float4)(-8, 8, 16, 32) * gain * value);
  out[get_global_id(0)] = pixel;
}
