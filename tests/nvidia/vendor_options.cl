// REQUIRES: ptxas
// RUN: status-is 1 oclc check %s --target cubin:sm_90 --budget registers=32
// RUN: oclc check %s --target cubin:sm_90 --budget registers=32 -cl-nv-maxrregcount=32
// RUN: oclc %s --target cubin:sm_90 -cl-nv-maxrregcount 32 -cl-nv-verbose -o %t.cubin 2>&1 | FileCheck %s
// CHECK: Used 32 registers

// RUN: oclc %s --target cubin:sm_90 -o %t.cubin
// RUN: oclc %s --target cubin:sm_90 -cl-nv-opt-level=0 -o %t.plain.cubin && not cmp -s %t.cubin %t.plain.cubin

// Other vendors' options change nothing, here and for other targets.
// RUN: oclc %s --target cubin:sm_90 -cl-intel-greater-than-4GB-buffer-required -O1 -o - | cmp - %t.cubin
// RUN: oclc %s -o %t.spv && oclc %s -cl-nv-maxrregcount=32 -cl-nv-opt-level=0 -o - | cmp - %t.spv

kernel void crowded(global float16* x, int rounds) {
  float16 a = x[0], b = x[1], c = x[2], d = x[3];
  for (int i = 0; i < rounds; i++) a = a * b.sfedcba9876543210 + c, b += c * d, c += d * a, d += a * b;
  x[get_global_id(0)] = a + b + c + d;
}
