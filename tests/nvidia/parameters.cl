// The driver learns each argument's kind, size and alignment from the PTX alone.
// RUN: oclc --target ptx:sm_70 %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx
// RUN: oclc --target ptx:sm_70 -O0 %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx

typedef struct {
  char tag;
  float3 place;
} Body;

// CHECK-LABEL: .entry every_kind(
// CHECK-NEXT: .param .u64 .ptr .global .align 16 every_kind_param_0,
// CHECK-NEXT: .param .u64 .ptr .const .align 4 every_kind_param_1,
// CHECK-NEXT: .param .u64 .ptr .shared .align 8 every_kind_param_2,
// CHECK-NEXT: .param .{{[ub]}}8 every_kind_param_3,
// CHECK-NEXT: .param .align 4 .b8 every_kind_param_4[4],
// CHECK-NEXT: .param .align 16 .b8 every_kind_param_5[32],
// CHECK-NEXT: .param .texref every_kind_param_6,
// CHECK-NEXT: .param .surfref every_kind_param_7,
// CHECK-NEXT: .param .samplerref every_kind_param_8
kernel void every_kind(global float4* a, constant int* b, local long* c, char d, char3 e, Body f,
                       read_only image2d_t g, write_only image3d_t h, sampler_t i) {}

kernel void callee(global int* out) { *out = 42; }

// No instruction can call an entry.
// CHECK-LABEL: .entry caller(
// CHECK-NOT: call{{(.uni)? }}
// CHECK: 42
kernel void caller(global int* out) { callee(out); }
