// REQUIRES: rocm-device-libs
// RUN: status-is 1 oclc --target amd:gfx1030 -DBUILT_IN -cl-std=CL2.0 -cl-ext=+cl_khr_subgroup_shuffle %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=BUILT-IN
// RUN: status-is 1 oclc --target amd:gfx1030 -DLOCAL %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=LOCAL
// RUN: status-is 1 oclc --target amd:gfx1030 -DASSEMBLY %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=ASSEMBLY
// RUN: not test -e %t.hsaco
// RUN: oclc --target spirv32 %s -o %t.spv
// RUN: status-is 1 oclc --target amd:gfx1030 %t.spv -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=NARROW
// NARROW: error: {{.*}}32-bit

// LOCAL: errors.cl:[[@LINE+1]]:{{.*}} error: {{.*}}local memory{{.*}}
kernel void faulty(global int* out) {
#ifdef BUILT_IN
  // BUILT-IN: errors.cl:[[@LINE+1]]:10: error: 'sub_group_shuffle' is not available for target 'amd:gfx1030'
  *out = sub_group_shuffle(*out, 1);
#elif defined(LOCAL)
  local int tile[20000];
  tile[out[0]] = out[1];
  barrier(CLK_LOCAL_MEM_FENCE);
  out[2] = tile[out[3]];
#elif defined(ASSEMBLY)
  // ASSEMBLY: error: in inline assembly 'v_nonsense': invalid instruction
  __asm__ volatile("v_nonsense");
#endif
}
