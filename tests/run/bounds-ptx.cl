// The checks work in PTX too, in each address space. No GPU is needed, because the PTX is interpreted.
// REQUIRES: full-spirv
// RUN: rm -rf %t && %full-spirv status-is 1 oclc run %s --check-bounds --target spirv --target ptx:sm_70 \
// RUN:   --global 16 --local 4 zeros --save-temps %t
// RUN: run-ptx "$(find %t -name '*.ptx' | sort | tail -n 1)" --checked | FileCheck %s --match-full-lines
// CHECK: out: 0 111 122 133 0 111 111 111 111 111 111 111 111 111 111 111
// CHECK-DAG: work-item 3: 4 bytes at 12 of 12
// CHECK-DAG: work-item 3: 4 bytes at 16 of 16
// CHECK-DAG: work-item 3: 4 bytes at 20 of 20
// CHECK-DAG: work-item 15: 4 bytes at 64 of 64
// CHECK-NOT: {{.+}}

constant int table[3] = {1, 2, 3};

kernel void test(global int* out) {
  local int shared[4];
  int own[5] = {10, 10, 10, 20, 30};
  int id = get_global_id(0), step = id < 4 ? id : 0;
  shared[get_local_id(0)] = 100;
  barrier(CLK_LOCAL_MEM_FENCE);
  int sum = table[step] + shared[step + 1] + own[step + 2];
  out[id + 1] = sum;
}
