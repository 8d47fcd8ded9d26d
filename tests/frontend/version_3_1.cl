// RUN: oclc -cl-std=CL3.1 %s --target spirv --target ptx -o %t.oclb
// RUN: status-is 1 oclc -cl-std=CL3.0 %s -o %t.spv

_Static_assert(__OPENCL_C_VERSION__ == CL_VERSION_3_1 && CL_VERSION_3_1 == 310, "3.1");

kernel void k(global atomic_int* count) {
  atomic_fetch_add_explicit(count, 1, memory_order_relaxed, memory_scope_work_group);
}
