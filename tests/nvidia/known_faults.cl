// Faults of LLVM, libclc and ptxas that gave wrong values on a device.
// RUN: oclc --target ptx:sm_70 --math-library libclc %s -o - | FileCheck %s

// No variable may lie at the null address.
// CHECK: .const .align 128 .b8 $null[4];
constant int bias[2] = {40, 50};
__attribute__((noinline)) int orOne(constant int* p) { return p ? *p : 1; }
kernel void null_constant(global int* out) { *out = orOne(out[1] ? bias + out[2] : 0); }

// CHECK-LABEL: .entry wide_rotation(
// CHECK: and.b32 {{.*}}, 63;
// CHECK: shl.b64
kernel void wide_rotation(global ulong* x) { x[0] = rotate(x[0], x[1]); }

// CHECK-LABEL: .entry saturated_difference(
// CHECK: 2147483647
kernel void saturated_difference(global int* out) { *out = sub_sat(0, INT_MIN); }

// CHECK-LABEL: .entry denormal_result(
// CHECK: , 2;
kernel void denormal_result(global int* out) { *out = as_int(ldexp(1.0f, -148)); }

// A lane that is chosen at run time needs no memory.
// CHECK-LABEL: .entry lane(
// CHECK-NOT: .local
// CHECK: ret;
kernel void lane(global float* out, float4 v, int index) { *out = v[index]; }

// The table of the bits of 2/pi is read from any byte.
// CHECK-LABEL: .entry far_sine(
// CHECK: PIBITS_TBL
// CHECK-NOT: ld.const.v
kernel void far_sine(global double* x) { *x = sin(*x); }
