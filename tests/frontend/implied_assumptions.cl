// A test of a constant that comes with an extension is a test of that extension.
// RUN: oclc %s --target spirv -o %t.oclb && oclc inspect --json %t.oclb | tr -d ' \n' | FileCheck %s
// CHECK: "deviceMacros":[{"defined":true,"name":"__opencl_c_int64"},{"defined":true,"name":"cl_khr_fp16"}]

#if defined(HALF_MAX) && defined(__opencl_c_int64) && !defined(HALF_WIDTH)
#endif
kernel void k(void) {}
