// What the driver takes under OpenCL C 3.0 without reporting it needs no option, and defines no macro.
// RUN: %holds -cl-std=CL3.0
// CHECK: out: 4 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "Inputs/checks.h"

#if defined(cl_khr_fp16) || defined(__opencl_c_work_group_collective_functions)
#error "a device reports neither"
#endif

__attribute__((reqd_work_group_size(33, 1, 1))) kernel void test(global int *out) {
  const half2 pair = (half2)(item(), 2048.0h);
  EXPECT((pair + 1.0h).x == item() + 1 && (pair + 1.0h).y == 2048);
  EXPECT(work_group_broadcast(item(), 32) == 32);
  // A source that needs no generic pointers may count on having none.
  int own = item(), *plain = &own;
  private int *named = plain;
  EXPECT(*named == item());
  EXPECT(atomic_load_explicit((global atomic_int *)out + 15, memory_order_seq_cst, memory_scope_all_svm_devices) == 0);
}
