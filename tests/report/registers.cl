// REQUIRES: rocm-device-libs
// RUN: oclc check %s --target amd:gfx1030 -DN=2 --budget spills=0 --report json=%t.json
// RUN: status-is 1 oclc check %s --target amd:gfx1030 -DN=64 --baseline %t.json --budget private=+0 --budget registers=1 2>&1 | FileCheck %s
// CHECK: registers.cl:[[@LINE+4]]:13: error: kernel 'pick' has {{[0-9]+}} bytes of private memory (0 in the baseline), over the budget private=+0
// CHECK: error: kernel 'pick' has {{[0-9]+}} registers
// CHECK: amd:gfx1030 pick private 0 {{[0-9]+}}
// CHECK: amd:gfx1030 pick size
kernel void pick(global int* data) {
  int copy[N];
  for (int i = 0; i < N; ++i) copy[i] = data[i];
  data[0] = copy[data[N + get_global_id(0)]];
}
