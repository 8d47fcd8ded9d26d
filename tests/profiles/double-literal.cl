// RUN: oclc check %s -Wportability 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: oclc check %s 2>&1 | not grep warning
// RUN: oclc check %s -Wportability -cl-single-precision-constant 2>&1 | not grep warning
// RUN: status-is 1 oclc %s -Werror=double-literal -o /dev/null
#define GAIN 1.5

kernel void dragged(global float* data, int i) {
  // CHECK: :[[@LINE+4]]:23: warning: this literal is a double, so the float arithmetic around it needs fp64 [-Wdouble-literal]
  // CHECK-NEXT: data[1]
  // CHECK-NEXT: ^
  // CHECK-NEXT: {{^ *f$}}
  data[0] = data[1] * 0.1;
  // CHECK: :[[@LINE+1]]:14: warning:
  data[1] += GAIN;
  // CHECK: :[[@LINE+1]]:17: warning:
  if (data[2] < 1e-3) return;
  // CHECK: :[[@LINE+2]]:17: warning:
  // CHECK: note: M_PI_F is the float constant
  data[3] = sin(M_PI * data[3]);
  // CHECK: :[[@LINE+1]]:17: warning:
  data[4] = i / 3.0;
}

// The rest is right.

kernel void folded(global float4* data, global int* out) {
  float third = 1.0 / 3.0;
  data[0] = (float4)(0.5, -1.0, third, 2 * M_PI);
  data[1].x *= 0.5f * (float)GAIN;
  out[0] = out[1] * 0.999999999 + sizeof(third * 2.0);
  data[2].x = out[0] ? 0.5 : 1.5;
}

kernel void meant(global float* data, global double* sums) {
  sums[0] += data[0] * 0.1;
  data[1] = data[1] * 0.1;
}

kernel void cast(global float* data) { data[0] = (double)data[0] * 0.1; }

static inline float never_called(float x) { return x * 0.1; }
