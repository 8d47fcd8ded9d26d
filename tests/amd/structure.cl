// The code object is a complete shared object for its processor, and tells the driver what the source says.
// REQUIRES: rocm-device-libs
// RUN: oclc --target amd:gfx1030 %s -o %t.hsaco
// RUN: llvm-readelf --file-header --dyn-syms --notes %t.hsaco | FileCheck %s --implicit-check-not='UND {{[a-z_]}}'
// RUN: oclc --target amd:gfx1030 -O0 %s -o %t.O0.hsaco
// RUN: llvm-readelf --file-header --dyn-syms --notes %t.O0.hsaco | FileCheck %s --implicit-check-not='UND {{[a-z_]}}'

// The same source gives the same bytes, and SPIR-V gives the same interface.
// RUN: oclc --target amd:gfx1030 %s -o - | cmp - %t.hsaco
// RUN: oclc %s -o %t.spv && oclc --target amd:gfx1030 %t.spv -o %t.spv.hsaco
// RUN: llvm-readelf --file-header --dyn-syms --notes %t.spv.hsaco | FileCheck %s --implicit-check-not='UND {{[a-z_]}}'

// CHECK: ABI Version: 2
// CHECK: Type: DYN
// CHECK: Machine: EM_AMDGPU
// CHECK: FUNC GLOBAL PROTECTED {{[0-9]+}} every_kind
// CHECK: 64 OBJECT GLOBAL PROTECTED {{[0-9]+}} every_kind.kd

typedef struct {
  char tag;
  float4 colour;
} Brush;

kernel __attribute__((reqd_work_group_size(8, 4, 1))) void every_kind(
    // CHECK: .address_space: global
    // CHECK: .offset: 0
    // CHECK: .value_kind: global_buffer
    global float4* out,
    // CHECK: .address_space: constant
    // CHECK: .offset: 8
    constant int* table,
    // CHECK: .address_space: local
    // CHECK: .offset: 16
    // CHECK: .size: 4
    // CHECK: .value_kind: dynamic_shared_pointer
    local int* scratch,
    // CHECK: .offset: 20
    // CHECK-NEXT: .size: 1
    char small,
    // CHECK: .offset: 32
    // CHECK-NEXT: .size: 32
    // CHECK: .value_kind: by_value
    Brush brush,
    // CHECK: .offset: 64
    // CHECK-NEXT: .size: 16
    float3 direction,
    // CHECK: .access: read_only
    // CHECK: .offset: 80
    // CHECK: .value_kind: image
    read_only image2d_t image,
    // CHECK: .offset: 88
    // CHECK: .value_kind: sampler
    sampler_t sampler) {
  local float tile[32];
  float whole;
  size_t i = get_local_id(0);
  tile[i] = fract(direction.z, &whole) + atomic_add(scratch, table[small]);
  barrier(CLK_LOCAL_MEM_FENCE);
  brush.tag += small;
  out[get_global_id(0)] = sin(tile[brush.tag]) * brush.colour + read_imagef(image, sampler, direction.xy) + whole;
}
// CHECK: .offset: 96
// CHECK: .value_kind: hidden_global_offset_x
// CHECK: .group_segment_fixed_size: 128
// CHECK: .max_flat_workgroup_size: 32
// CHECK: .name: every_kind
// CHECK: .reqd_workgroup_size:
// CHECK-NEXT: - 8
// CHECK-NEXT: - 4
// CHECK-NEXT: - 1
// CHECK: .wavefront_size: 32
// CHECK: amdhsa.target: amdgcn-amd-amdhsa--gfx1030
