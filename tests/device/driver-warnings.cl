// REQUIRES: system-pocl
// RUN: %system-pocl oclc --target device %s -o %t.bin 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %system-pocl oclc --target device -Wno-division-by-zero -Wno-driver-warning %s -o %t.bin 2>&1 | count 0
// RUN: %system-pocl status-is 1 oclc --target device -Werror=driver-warning %s -o %t.bin

// What both compilers say is shown once.
// CHECK: driver-warnings.cl:[[@LINE+1]]:{{[0-9]+}}: warning: division by zero
kernel void divide(global int* out) { *out = *out / 0; }

#ifdef POCL_DEVICE_ADDRESS_BITS
// CHECK: driver-warnings.cl:[[@LINE+2]]:2: warning: slow on PoCL [-Wdriver-warning]
// CHECK: #{{warning}} slow
#warning slow on PoCL
#endif
