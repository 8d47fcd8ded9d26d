// Vectors that end within a word keep their lanes, as arguments of kernels and of functions, and as results.
// RUN: for mode in -O2 -O0; do \
// RUN:   for shape in 'uchar2 2 1 2' 'char3 4 1 2' 'ushort3 8 513 1027' 'half3 8 513 1027'; do set -- $shape; \
// RUN:     oclc $mode %s -DT=$1 -DFIRST=$3 -DSECOND=$4 -cl-ext=+cl_khr_fp16 --target ptx:sm_70 -o %t.ptx && \
// RUN:     %if ptxas %{ ptxas -arch=sm_90 %t.ptx -o %t.cubin && %} \
// RUN:     run-ptx %t.ptx --bytes $2 | FileCheck %s || exit; done; done
// CHECK: out: 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

__attribute__((noinline)) T swapped(char before, T lanes) {
  lanes.xy = before ? lanes.yx : lanes.xy;
  return lanes;
}

static bool holds(T lanes, int first, int second) {
  const union { T lanes; uchar2 bytes; ushort2 shorts; } as = {lanes};
  const int2 bits = sizeof lanes.x == 1 ? convert_int2(as.bytes) : convert_int2(as.shorts);
  return bits.x == first && bits.y == second;
}

kernel void test(global int* out, T lanes) {
  const int id = get_global_id(0);
  out[id] = holds(lanes, FIRST, SECOND) + 2 * holds(swapped(id + 1, lanes), SECOND, FIRST);
}
