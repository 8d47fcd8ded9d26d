// REQUIRES: ptxas
// RUN: oclc --target ptx:sm_70 --math-library libdevice %s -o - | FileCheck %s

// libdevice needs 0.5 rounded to the even neighbour, or it gives the negative value for -0.5.
// CHECK-LABEL: .entry gamma_of_half(
// CHECK: , 0f3F106EB{{.}};
kernel void gamma_of_half(global float* x) { *x = tgamma(0.5f); }
