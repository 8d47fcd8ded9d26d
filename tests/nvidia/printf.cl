// RUN: oclc --target ptx:sm_70 %s -o %t.ptx
// RUN: FileCheck %s --implicit-check-not=.const < %t.ptx

// Each argument lies at its own alignment: a float as a double, and a string in global memory.
// CHECK: .extern .func {{.*}} vprintf
// "%#x,%#x|"
// CHECK-DAG: .global {{.*}}[9] = {37, 35, 120, 44, 37, 35, 120, 124
// CHECK-DAG: .global {{.*}}[5] = {110, 97, 109, 101
// CHECK-LABEL: .entry scalars(
// CHECK-DAG: cvt.f64.f32
// CHECK-DAG: st.local.{{.}}64 {{.*}}+8]
// CHECK-DAG: st.local.{{.}}64 {{.*}}+16]
// CHECK: vprintf,
// CHECK: shr.s32 {{.*}}, 31;
kernel void scalars(global int* status, char c, float f) { *status = printf("%c %f %s\n", c, f, "name"); }

kernel void lanes(uchar2 v) { printf("%#v2hhx|", v); }

// One call takes 32 values.
// CHECK-LABEL: .entry many(
// CHECK-COUNT-2: vprintf,
// CHECK-NOT: vprintf,
kernel void many(int16 v) { printf("%v16hld %v16hld %d", v, v, 1); }
