// Generic pointers, and blocks, which need them.
// RUN: %holds -cl-std=CL2.0
// RUN: %holds -cl-std=CL3.0 -cl-ext=+__opencl_c_generic_address_space
// The driver has them in OpenCL C 3.0 without their macro.
// RUN: %holds -cl-std=CL3.0 -DUNREPORTED
// CHECK: out: 5 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#include "Inputs/checks.h"

#if defined(UNREPORTED) == defined(__opencl_c_generic_address_space)
#error "the macro is as the device reports it"
#endif

__attribute__((noinline)) static int spaceOf(int *p) {
  return (to_global(p) != 0) + 2 * (to_local(p) != 0) + 4 * (to_private(p) != 0);
}

__attribute__((reqd_work_group_size(3, 1, 1))) kernel void test(global int *out) {
  local int shared[2];
  int own[2];
  int *p = item() == 0 ? (int *)(out + 8) : item() == 1 ? (int *)shared : own;
  EXPECT(spaceOf(p) == 1 << item());
  vstore2((int2)(5, 6), 0, p);
  EXPECT(frexp(8.0f, p) == 0.5f && all(vload2(0, p) == (int2)(4, 6)));
  EXPECT(item() == 2 || atomic_fetch_add((atomic_int *)p, -4) == 4);
  EXPECT(item() == 2 || *p == 0);
  p[1] = 0;

  const int factor = item();
  int (^const scale)(int) = ^(int x) { return x * factor; };
  EXPECT(scale(3) == 3 * item());
}
