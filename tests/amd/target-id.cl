// REQUIRES: rocm-device-libs
// RUN: oclc --target amd:gfx90a:xnack-:sramecc+ %s -o - | llvm-readelf --notes - | FileCheck %s
// CHECK: .wavefront_size: 64
// CHECK: amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-

// RUN: oclc --target amd:gfx90a %s -o - | llvm-readelf --notes - | FileCheck %s --check-prefix=ANY
// ANY: amdgcn-amd-amdhsa--gfx90a{{$}}

// RUN: status-is 2 oclc --target amd:gfx9999 %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: unknown AMD architecture 'gfx9999'
// UNKNOWN: note: the known ones are {{.*}}gfx803, {{.*}}gfx90a, {{.*}}gfx1030

// RUN: status-is 2 oclc --target amd %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: the target 'amd' needs an architecture, as in amd:gfx1030

// RUN: status-is 2 oclc --target amd:gfx1030:xnack+ %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=LACKS
// LACKS: error: 'xnack+' is no feature of gfx1030
// RUN: status-is 2 oclc --target amd:gfx90a:xnack %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=SIGN
// SIGN: error: 'xnack' must end in one + or - for gfx90a
// SIGN: note: its features are sramecc and xnack
// RUN: status-is 2 oclc --target amd:gfx90a:xnack+:xnack- %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: 'xnack-' repeats a feature of gfx90a

kernel void fill(global int* out) { out[get_global_id(0)] = 1; }
