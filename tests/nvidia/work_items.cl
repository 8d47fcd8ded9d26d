// The driver passes offsets, and the place of each launch of a split range, in the environment registers.
// RUN: oclc --target ptx:sm_70 %s -o %t.ptx
// RUN: FileCheck %s < %t.ptx

// CHECK: .version 6.0
// CHECK: .target sm_70, texmode_independent

// CHECK-LABEL: .entry global_id(
// CHECK-DAG: %envreg4;
// CHECK-DAG: %ctaid.y;
// CHECK-DAG: %ntid.y;
// CHECK-DAG: %tid.y;
kernel void global_id(global ulong* out) { *out = get_global_id(1); }

// CHECK-LABEL: .entry group_id(
// CHECK-DAG: %envreg2;
// CHECK-DAG: %ctaid.z;
kernel void group_id(global ulong* out) { *out = get_group_id(2); }

// CHECK-LABEL: .entry global_offset(
// CHECK-DAG: %envreg3;
// CHECK-DAG: %envreg0;
// CHECK-DAG: %ntid.x;
kernel void global_offset(global ulong* out) { *out = get_global_offset(0); }

// CHECK-LABEL: .entry global_size(
// CHECK-NOT: %nctaid
// CHECK: %envreg7;
kernel void global_size(global ulong* out) { *out = get_global_size(1); }

// CHECK-LABEL: .entry dimensions(
// CHECK: %envreg9;
kernel void dimensions(global uint* out) { *out = get_work_dim(); }

// CHECK-LABEL: .entry beyond_the_range(
// CHECK-NOT: %envreg
// CHECK: , 1;
kernel void beyond_the_range(global uint* out) { *out = get_num_groups(3) + get_global_id(3); }

// CHECK-LABEL: .entry required_size(
// CHECK: .reqntid 8, 4, 2
// CHECK-NOT: %ntid
// CHECK: , 32;
kernel __attribute__((reqd_work_group_size(8, 4, 2))) void required_size(global uint* out) {
  *out = get_local_size(0) * get_local_size(1);
}
