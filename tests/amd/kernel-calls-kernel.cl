// REQUIRES: rocm-device-libs
// RUN: oclc --target amd:gfx1030 '-DHINT=__attribute__((noinline))' %s -o - | llvm-objdump -d - | FileCheck %s
// RUN: oclc -DHINT= %s -o %t.spv && oclc --target amd:gfx1030 %t.spv -o - | llvm-objdump -d - | FileCheck %s
// RUN: oclc --target amd:gfx1030 -DHINT= -O0 %s -o %t.hsaco

typedef struct {
  int a[5];
} Row;

kernel HINT void inner(global int* out, Row row) { *out = row.a[1] + row.a[4]; }

// CHECK-LABEL: <outer>:
// CHECK-NOT: s_swappc
// CHECK: 0x1234
// CHECK: global_store_dword
kernel void outer(global int* out) {
  Row row = {{0, 0x1200, 0, 0, 0x34}};
  inner(out, row);
}
