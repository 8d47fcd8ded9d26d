// A program-scope sampler may initialize a local one, and stand beside a sampler argument.
// RUN: oclc %s -o - | spirv-dis | FileCheck %s
// RUN: oclc %s -O0 -o - | spirv-dis | FileCheck %s

// CHECK-DAG: OpConstantSampler %{{.*}} Repeat 1 Linear
// CHECK-DAG: OpConstantSampler %{{.*}} None 0 Nearest
constant sampler_t smooth = CLK_FILTER_LINEAR | CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT;
const sampler_t exact = CLK_FILTER_NEAREST;

kernel void k(read_only image2d_t image, sampler_t given, global float4* out) {
  sampler_t first = smooth;
  const sampler_t second = exact;
  float2 at = 0;
  out[0] = read_imagef(image, first, at) + read_imagef(image, second, at) + read_imagef(image, given, at);
}
