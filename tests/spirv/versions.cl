// The version is the lowest that holds the module, and hints do not raise it.
// RUN: oclc -cl-std=CL3.0 -g %s -o - | spirv-dis | FileCheck %s --check-prefix=LOWEST
// RUN: oclc -cl-std=CL3.0 -DVOTE %s -o - | spirv-dis | FileCheck %s --check-prefix=RAISED
// RUN: status-is 1 oclc -cl-std=CL3.0 -DVOTE --target spirv:1.0 %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=REFUSED

// LOWEST: Version: 1.0
// LOWEST: OpLoopMerge {{.*}} Unroll{{$}}
// LOWEST: OpLoopMerge {{.*}} DontUnroll{{$}}
// RAISED: Version: 1.3
kernel void k(global int* p, int n) {
#pragma unroll 4
  for (int i = 0; i < n; ++i)
#pragma unroll 1
    for (int j = 0; j < i; ++j) p[j] += i;
#ifdef VOTE
  // REFUSED: [[@LINE+1]]:10: error: 'sub_group_elect' needs SPIR-V 1.3, and the target allows at most 1.0
  p[0] = sub_group_elect();
#endif
}
