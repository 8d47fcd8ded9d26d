// REQUIRES: ocloc
// RUN: status-is 2 oclc --target intel:nonesuch %s -o %t.bin 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: status-is 2 oclc --target intel:gen9 %s -o %t.bin 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: status-is 2 oclc --target intel:skl,tgllp %s -o %t.bin 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// UNKNOWN: error: unknown Intel architecture
// UNKNOWN: note: this ocloc knows {{.*}}tgllp

// RUN: status-is 1 oclc --target intel:tgllp %s -o %t.bin 2>&1 | FileCheck %s
// From SPIR-V, it is ocloc that objects.
// RUN: oclc %s -o %t.spv
// RUN: status-is 1 oclc --target intel:tgllp %t.spv -o %t.bin 2>&1 | FileCheck %s --check-prefix=OCLOC
// OCLOC: error: {{.*}}{{[Dd]ouble|fp64|FP64}}

// CHECK: errors.cl:[[@LINE+1]]:{{.*}} error: {{.*}}cl_khr_fp64
kernel void halve(global double* x) { x[0] /= x[1]; }
