// RUN: oclc check %s --profile nvidia-h200 --target ptx:sm_70
// RUN: status-is 1 oclc check %s --profile intel-cpu --target ptx:sm_70 2>&1 | FileCheck %s
// CHECK: cannot load the target 'ptx:sm_70': it needs a GPU with NVIDIA's driver

kernel void k(void) {}
