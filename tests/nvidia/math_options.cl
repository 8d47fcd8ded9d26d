// RUN: oclc --target ptx:sm_70 --math-library libclc %s -o - | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: oclc --target ptx:sm_70 --math-library libclc %s -o - -cl-denorms-are-zero \
// RUN:   | FileCheck %s --check-prefixes=CHECK,FLUSH
// RUN: oclc --target ptx:sm_70 --math-library libclc %s -o - -cl-fp32-correctly-rounded-divide-sqrt \
// RUN:   | FileCheck %s --check-prefixes=CHECK,ROUNDED
// RUN: oclc --target ptx:sm_70 --math-library libclc %s -o - -cl-fast-relaxed-math \
// RUN:   | FileCheck %s --check-prefixes=CHECK,RELAXED

// CHECK-LABEL: .entry quotient(
// PLAIN-COUNT-2: div.full.f32
// FLUSH-COUNT-2: div.full.ftz.f32
// ROUNDED-COUNT-2: div.rn.f32
// RELAXED-COUNT-2: div.approx.ftz.f32
kernel void quotient(global float2* x) { x[0] /= x[1]; }

// CHECK-LABEL: .entry double_quotient(
// CHECK: div.rn.f64
kernel void double_quotient(global double* x) { x[0] /= x[1]; }

// CHECK-LABEL: .entry root(
// PLAIN: sqrt.approx.f32
// FLUSH: sqrt.approx.ftz.f32
// ROUNDED: sqrt.rn.f32
// RELAXED: sqrt.approx.ftz.f32
kernel void root(global float* x) { *x = sqrt(*x); }

// CHECK-LABEL: .entry inverse_root(
// PLAIN: rsqrt.approx.f32
// FLUSH: rsqrt.approx.ftz.f32
kernel void inverse_root(global float* x) { *x = rsqrt(*x); }

// CHECK-LABEL: .entry sine(
// PLAIN-NOT: sin.approx
// RELAXED: sin.approx.ftz.f32
kernel void sine(global float* x) { *x = sin(*x); }

// CHECK-LABEL: .entry fused(
// PLAIN: fma.rn.f32
kernel void fused(global float* x) {
  float product = x[0] * x[1];
  x[0] = product + x[2];
}

// Only with a rounding mode does ptxas leave them apart.
// CHECK-LABEL: .entry apart(
// PLAIN: mul.rn.f32
// PLAIN: add.rn.f32
kernel void apart(global float* x) {
#pragma OPENCL FP_CONTRACT OFF
  x[0] = x[0] * x[1] + x[2];
}
