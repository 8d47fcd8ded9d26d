#include "common.h"

// The sampler repeats the edges, so the kernel needs no clamping of its own.
constant sampler_t repeat_edges = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// The filter of blur.cl, on images. The texture cache stands in for the tile, and the image's format
// decides how channels become floats and back.
kernel void blur_image(read_only image2d_t input, write_only image2d_t output) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  if (any(at >= get_image_dim(output))) return;

  float4 sum = 0.0f;
  for (int dy = -RADIUS; dy <= RADIUS; ++dy)
    for (int dx = -RADIUS; dx <= RADIUS; ++dx)
      sum += blur_weight(dx, dy) * read_imagef(input, repeat_edges, at + (int2)(dx, dy));
  write_imagef(output, at, sum);
}
