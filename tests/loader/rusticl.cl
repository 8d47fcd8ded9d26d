// Rusticl aborts on two kinds of SPIR-V, and the loader gives it neither.
// REQUIRES: rusticl
// RUN: export OCLC_LOADER_CACHE=0
// RUN: oclc %s -g -o %t.oclb && %rusticl load-kernel %t.oclb | FileCheck %s --check-prefix=DEBUG
// DEBUG: {{^}}spirv: 10 11 12 13

// RUN: oclc %s -cl-std=CL3.0 -o %t.oclb && %rusticl load-kernel %t.oclb | FileCheck %s --check-prefix=GENERIC
// GENERIC: passed over spirv: it needs __opencl_c_generic_address_space, which the device lacks
// GENERIC-NEXT: source: 10 11 12 13

__attribute__((noinline)) void addTen(int* value) { *value += 10; }

kernel void test(global int* out) {
  int value = get_global_id(0);
  addTen(&value);
  out[get_global_id(0)] = value;
}
