// What only the driver objects to is placed in the user's file.
// REQUIRES: system-pocl
// RUN: %system-pocl status-is 1 oclc --target device -DREFUSE %s -o %t.bin 2>&1 | FileCheck %s
// RUN: %system-pocl status-is 1 oclc --target device %s -o %t.bin 2>&1 | FileCheck %s --check-prefix=LACKS

#if defined(POCL_DEVICE_ADDRESS_BITS) && defined(REFUSE)
// CHECK: driver-log.cl:[[@LINE+1]]:2: error: not on PoCL
#error not on PoCL
#endif

kernel void everywhere(global int* out) { *out = 1; }

#ifndef POCL_DEVICE_ADDRESS_BITS
// LACKS: error: the binary of '{{.*}}' lacks the kernel 'elsewhere'
kernel void elsewhere(global int* out) { *out = 2; }
#endif
