// Khronos' extensions work without options, in every version that has them.
// RUN: oclc %s -o - | spirv-dis | FileCheck %s
// RUN: oclc %s -cl-std=CL2.0 -o - | spirv-dis | FileCheck %s
// RUN: oclc %s -cl-std=CL3.0 -o - | spirv-dis | FileCheck %s
// RUN: status-is 1 oclc %s -cl-ext=-cl_khr_fp64 -o /dev/null 2>&1 | FileCheck %s --check-prefix=WITHOUT

// CHECK: Version: 1.0
// CHECK-DAG: OpCapability Float16{{$}}
// CHECK-DAG: OpCapability Float64
// CHECK-DAG: OpCapability Int64Atomics
// CHECK-DAG: OpCapability Groups
// CHECK: OpImageWrite

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
// WITHOUT: [[@LINE+1]]:{{[0-9]+}}: error: use of type 'double' requires
kernel void all(global double* d, global half* h, global long* counter, write_only image3d_t volume) {
  d[0] = sqrt(d[1]) + sub_group_reduce_add(atom_max(counter, 5));
  h[0] = h[1] * h[2];
  write_imagef(volume, (int4)0, (float4)1);
}
