// SPIR-V is an input too. This call's name abbreviates a type after a private pointer.
// RUN: oclc -cl-std=CL2.0 %s -o %t.spv
// RUN: oclc --target ptx:sm_70 %t.spv -o - | FileCheck %s

// CHECK-LABEL: .entry exchange(
// CHECK: %envreg3;
// CHECK: atom{{.*}}.cas.b32
kernel void exchange(global atomic_int* slots, global int* out) {
  int expected = 0;
  *out = atomic_compare_exchange_strong(slots + get_global_id(0), &expected, 1);
}
