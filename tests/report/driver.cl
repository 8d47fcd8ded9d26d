// REQUIRES: system-pocl
// RUN: not %system-pocl oclc check %s --variant FAULT=0,1 --target device --report json=%t.json 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=JSON < %t.json
kernel void k(global int* out) {
  // Only the driver defines this macro, so only its build finds the fault.
#if FAULT && defined(POCL_DEVICE_ADDRESS_BITS)
  // CHECK: driver.cl:[[@LINE+1]]:12: error: use of undeclared identifier 'missing'
  out[0] = missing;
#endif
}
// CHECK: device (driver)
// CHECK-NEXT: [FAULT=0] pass
// CHECK-NEXT: [FAULT=1] fail
// CHECK: device was built by {{.*}}Portable Computing Language

// JSON: "log": "{{.*}}failed to build the program
// JSON-NEXT: "method": "driver"
