// RUN: oclc --profile nvidia-h200 --target ptx:sm_90 %s -o - | FileCheck %s

// CHECK: .target sm_90,
// CHECK: , 7;
#if defined(cl_nv_device_attribute_query) && !defined(cl_khr_fp16)
kernel void k(global int* out) { *out = 7; }
#endif
