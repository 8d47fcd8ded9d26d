// Forty work-items update floating-point values, through named spaces and through generic pointers. Sums of
// denormals are right too, though the instruction for floats would flush them.
// RUN: %holds -cl-std=CL3.0 -cl-ext=+cl_khr_fp16,+cl_ext_float_atomics
// RUN: %holds -cl-std=CL3.0 -cl-ext=+cl_khr_fp16,+cl_ext_float_atomics,+__opencl_c_generic_address_space
// CHECK: out: 7 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "Inputs/checks.h"

__attribute__((reqd_work_group_size(40, 1, 1))) kernel void test(global int *out) {
  global atomic_float *floats = (global atomic_float *)(out + 4);
  global atomic_half *halves = (global atomic_half *)(out + 8);
  local atomic_double doubles[2];
  if (item() < 2) atomic_store(doubles + item(), 0.5);
  barrier(CLK_LOCAL_MEM_FENCE);

  atomic_fetch_add(floats, item() * 0.25f);
  atomic_fetch_add_explicit(floats + 1, 0x1p-149f, memory_order_relaxed, memory_scope_device);
  atomic_fetch_min(floats + 2, 10.0f - item());
  atomic_fetch_sub(halves, 1.5h);
  atomic_fetch_max(halves + 1, (half)item());
  atomic_fetch_add(doubles, 0x1p-40);
  atomic_fetch_max(doubles + 1, item() / 2.0);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  if (item() != 0) return;
  EXPECT(atomic_load(floats) == 195);
  EXPECT(out[5] == 40);
  EXPECT(atomic_fetch_max(floats + 2, 0.0f) == -29);
  EXPECT(atomic_exchange(halves + 1, 2.0h) == 39);
  EXPECT(atomic_load(halves) == -60 && atomic_load(halves + 1) == 2);
  EXPECT(atomic_load(doubles) == 0.5 + 40 * 0x1p-40);
  EXPECT(atomic_fetch_add(doubles + 1, 1.0) == 19.5);
  for (int i = 4; i < 9; ++i) out[i] = 0;
}
