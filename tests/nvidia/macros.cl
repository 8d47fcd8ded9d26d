// RUN: oclc --target ptx:sm_70 -cl-std=CL3.0 -E %s | FileCheck %s

// CHECK: defined 1 300 300 1 1 1 1
defined __NVPTX__ __OPENCL_VERSION__ __NV_CL_C_VERSION cl_nv_pragma_unroll cl_khr_int64_base_atomics cl_khr_fp64 __IMAGE_SUPPORT__
// The driver gives the language's version here, and not the device's.
// RUN: oclc --target ptx:sm_70 -cl-std=CL1.2 -E %s | FileCheck %s --check-prefix=OLDER
// OLDER: defined 1 120 120

// CHECK: absent __CUDA_ARCH__ cl_khr_fp16 __opencl_c_atomic_order_seq_cst __opencl_c_program_scope_global_variables
absent __CUDA_ARCH__ cl_khr_fp16 __opencl_c_atomic_order_seq_cst __opencl_c_program_scope_global_variables
