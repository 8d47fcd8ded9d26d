// A 24-bit field is followed by a byte, which a store to the field must leave alone.
// RUN: %expect-values
// CHECK: out: 16777216 16777217 16777218 16777219 16777220 16777221 16777222 16777223 16777224 16777225 16777226 16777227 16777228 16777229 16777230 16777231
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
typedef struct { uint rgb : 24; uchar alpha; } Pixel;
kernel void test(global int *out) {
  int id = get_global_id(0);
  global Pixel *p = (global Pixel *)out + id;
  p->alpha = 1;
  p->rgb = id;
}
