// RUN: oclc --target ptx:sm_70 %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: oclc --target ptx:sm_70 -O0 %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx

// CHECK: .samplerref [[EXACT:[$a-z0-9]+]] = {{.*}} filter_mode = nearest, force_unnormalized_coords = 1 };
// CHECK: .samplerref [[SMOOTH:[$a-z0-9]+]] = { addr_mode_0 = mirror, {{.*}} filter_mode = linear };
constant sampler_t smooth = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_LINEAR;

__attribute__((noinline)) float4 fetch(read_only image2d_t image, sampler_t sampler, float2 at) {
  return read_imagef(image, sampler, at);
}

// CHECK-LABEL: .entry reads(
// CHECK-DAG: tex.2d.v4.f32.f32 {{.*}} [reads_param_1, [[SMOOTH]], {
// CHECK-DAG: tex.2d.v4.f32.f32 {{.*}} [reads_param_2, reads_param_3, {
// CHECK-DAG: tex.a2d.v4.s32.s32 {{.*}} [reads_param_4, [[EXACT]], {
kernel void reads(global float4* out, read_only image2d_t a, read_only image2d_t b, sampler_t sampler,
                  read_only image2d_array_t layers) {
  out[0] = out[1].x > 0 ? fetch(a, smooth, out[1].yz) : fetch(b, sampler, out[1].yz);
  out[2] = as_float4(read_imagei(layers, as_int4(out[3])));
}

// CHECK-LABEL: .entry writes(
// CHECK-DAG: suq.width.b32 {{.*}} [writes_param_0];
// CHECK-DAG: txq.height.b32 {{.*}} [writes_param_1];
// CHECK-DAG: suq.channel_order.b32 {{.*}} [writes_param_0];
// CHECK: sust.p.2d.v4.b32.trap [writes_param_0, {
kernel void writes(write_only image2d_t out, read_only image2d_t in, float4 color) {
  write_imagef(out, (int2)(get_image_width(out) - 1, get_image_height(in) - 1), color);
}
