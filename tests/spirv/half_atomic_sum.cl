// The older translator would abort.
// REQUIRES: llvm-15
// RUN: status-is 1 oclc %s -cl-std=CL2.0 -cl-ext=+cl_ext_float_atomics -o %t.spv 2>&1 | FileCheck %s
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
// CHECK: half_atomic_sum.cl:[[@LINE+1]]:{{.*}} error: 'atomic_fetch_add' of a half needs an oclc that is built with LLVM 19
kernel void sum(global atomic_half* total) { atomic_fetch_add(total, (half)1); }
