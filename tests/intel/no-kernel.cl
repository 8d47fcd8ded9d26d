// REQUIRES: ocloc
// RUN: status-is 1 oclc --target intel:tgllp %s -o %t.bin 2>&1 | FileCheck %s
// CHECK: error: ocloc makes no binary of a program without a kernel
int twice(int x) { return 2 * x; }
