// ROCm's devices have OpenCL 2.0, and the code object has all that it needs for it.
// REQUIRES: rocm-device-libs
// RUN: oclc --target amd:gfx90a -cl-std=CL2.0 %s -o - | llvm-readelf --dyn-syms --notes - | FileCheck %s --implicit-check-not='UND {{[a-z_]}}'
// RUN: oclc -cl-std=CL2.0 %s -o %t.spv
// RUN: oclc --target amd:gfx90a %t.spv -o - | llvm-readelf --dyn-syms --notes - | FileCheck %s --implicit-check-not='UND {{[a-z_]}}'
// CHECK: .value_kind: pipe
// CHECK: .name: gather

global atomic_int total;

int twice(const int* anywhere) { return 2 * *anywhere; }

kernel void gather(global int* out, read_only pipe int source) {
  local int shared;
  int own = 0;
  read_pipe(source, &own);
  shared = work_group_reduce_add(own) + sub_group_broadcast(own, 0);
  out[get_global_linear_id()] = atomic_fetch_add(&total, twice(out[0] ? &own : (int*)&shared));
}
