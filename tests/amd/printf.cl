// The formats go into the metadata, with the size of each argument, and the kernel gets a buffer.
// REQUIRES: rocm-device-libs
// RUN: oclc --target amd:gfx1030 %s -o - | llvm-readelf --notes - | FileCheck %s
// RUN: oclc --target amd:gfx1030 -O0 %s -o - | llvm-readelf --notes - | FileCheck %s
// RUN: oclc %s -o %t.spv && oclc --target amd:gfx1030 %t.spv -o - | llvm-readelf --notes - | FileCheck %s
// CHECK: .value_kind: hidden_printf_buffer
// CHECK: amdhsa.printf:
// CHECK-DAG: '{{[12]}}:2:4:8:%d is %s\n'
// CHECK-DAG: '{{[12]}}:3:8:4:16:done\72 100%% %v2hhd %v4hhx %v3hlf\n'

// The string itself is copied into the buffer: this is "seve".
// RUN: oclc --target amd:gfx1030 %s -o - | llvm-objdump -d - | FileCheck %s --check-prefix=STRING
// STRING: 0x65766573

// RUN: status-is 1 oclc --target amd:gfx1030 -DCHOICE %s -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=CHOICE

kernel void say(int number) {
  printf("%d is %s\n", number, "seven");
  printf("done: 100%% %v2hhd %v4hhx %v3hlf\n", (char2)(number), (uchar4)(number), (float3)(number));
#ifdef CHOICE
  // CHOICE: printf.cl:[[@LINE+1]]:3: error: AMD's printf takes only string literals
  printf("%s", number ? (constant char*)"some" : (constant char*)"none");
#endif
}
