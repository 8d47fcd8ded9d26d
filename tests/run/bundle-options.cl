// RUN: oclc %s -o %t.oclb && status-is 2 oclc run %t.oclb -O0 --global 1 2>&1 | FileCheck %s
// CHECK: '-O0' cannot change a bundle

kernel void k(void) {}
