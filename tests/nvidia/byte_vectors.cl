// RUN: oclc --target ptx:sm_70 %s -o - | FileCheck %s

// CHECK-LABEL: .entry unaligned
// CHECK-NOT: ld.global.v
// CHECK: ret;
kernel void unaligned(global char16* out, global char* in) { *out = vload16(0, in + 1); }

// Each byte's sign reaches the top of its word.
// CHECK-LABEL: .entry compare
// CHECK-NOT: 0x777{{.*}}{{[[:space:]]+}}setp
// CHECK: ret;
kernel void compare(global char4* values) { values[0] = values[1] > values[2]; }
