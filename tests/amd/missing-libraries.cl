// RUN: rm -rf %t && mkdir -p %t/amdgcn/bitcode
// RUN: status-is 3 oclc --target amd:gfx1030 --rocm-path %t %s -o %t.hsaco 2>&1 | FileCheck %s
// RUN: env ROCM_PATH=%t status-is 3 oclc --target amd:gfx1030 %s -o %t.hsaco 2>&1 | FileCheck %s
// CHECK: error: ROCm's device libraries were not found in '{{.*}}.tmp'
// CHECK: note: install the package rocm-device-libs

// RUN: cd %t/amdgcn/bitcode && for name in opencl ocml ockl; do echo damaged > $name.bc; done
// RUN: status-is 3 oclc --target amd:gfx1030 --rocm-path %t %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: error: ROCm's device libraries in '{{.*}}' lack oclc_isa_version_1030.bc, which gfx1030 needs

// RUN: cp opencl.bc oclc_isa_version_1030.bc
// RUN: status-is 3 oclc --target amd:gfx1030 --rocm-path %t %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=DAMAGED
// DAMAGED: error: cannot read '{{.*}}opencl.bc'

kernel void fill(global int* out) { out[get_global_id(0)] = 1; }
