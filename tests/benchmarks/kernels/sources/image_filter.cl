// Image filter: a 7 by 7 blur that keeps edges.
constant sampler_t edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void image_filter(write_only image2d_t out, read_only image2d_t in) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  float4 centre = read_imagef(in, edge, at);
  float4 sum = 0;
  float total = 0;
  for (int y = -3; y <= 3; y++) {
    for (int x = -3; x <= 3; x++) {
      float4 pixel = read_imagef(in, edge, at + (int2)(x, y));
      float4 change = pixel - centre;
      float weight = exp(-0.1f * (x * x + y * y) - 4.0f * dot(change, change));
      sum += weight * pixel;
      total += weight;
    }
  }
  write_imagef(out, at, sum / total);
}
