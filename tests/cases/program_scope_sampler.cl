// A program-scope sampler passed through a helper in a second kernel of the same program.
// RUN: %expect-values
// CHECK: out: 0 1 2 3 10 11 12 13 20 21 22 23 30 31 32 33
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
static int4 texel(read_only image2d_t from, sampler_t how, int2 at) { return read_imagei(from, how, at); }
kernel void column_sum(read_only image2d_t from, global int *sums) {
  int x = get_global_id(0), total = 0;
  for (int y = 0; y < get_image_height(from); y++) total += texel(from, nearest, (int2)(x, y)).x;
  sums[x] = total;
}
kernel void test(global int *out) { out[get_global_id(0)] = get_group_id(0) * 10 + get_local_id(0); }
