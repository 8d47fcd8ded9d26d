// Intel's CPU runtime cannot build this with -cl-fast-relaxed-math, from source or from SPIR-V.
// REQUIRES: intel-cpu
// RUN: rm -rf %t && export OCLC_LOADER_CACHE_DIR=%t
// RUN: oclc %s -cl-std=CL3.0 -cl-fast-relaxed-math -o %t.oclb
// RUN: (%intel-cpu load-kernel %t.oclb && %intel-cpu load-kernel %t.oclb) | FileCheck %s
// CHECK: {{^}}spirv: 1 2 7 20
// CHECK-NEXT: cache of spirv: 1 2 7 20
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
kernel void test(global int* out) { out[get_global_id(0)] = exp((half)get_global_id(0)) + 0.01f; }
