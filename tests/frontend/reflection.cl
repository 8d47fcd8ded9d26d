// RUN: oclc %s -o %t.oclb && oclc inspect --json %t.oclb | tr -d ' \n' | FileCheck %s

// CHECK: "extensions":["__opencl_c_images"]
// CHECK-SAME: {"access":"read_only","addressSpace":"global","baseType":"float4*","kind":"pointer","name":"in","qualifiers":"const","size":16,"type":"real4*"}
// CHECK-SAME: {"access":"read_write","addressSpace":"local","baseType":"uchar*","kind":"pointer","name":"scratch","qualifiers":"","size":1,
// CHECK-SAME: "baseType":"Box","kind":"struct","name":"box","qualifiers":"","size":16,
// CHECK-SAME: "baseType":"uint","kind":"scalar","name":"mode","qualifiers":"","size":4,"type":"Mode"
// CHECK-SAME: "baseType":"short3","kind":"vector","name":"offset","qualifiers":"","size":8,
// CHECK-SAME: {"access":"write_only","addressSpace":"global","baseType":"image2d_t","kind":"image",
// CHECK-SAME: "kind":"sampler"
// CHECK-SAME: "constantMemory":12,"localMemory":260,"name":"k","requiredWorkGroupSize":[8,4,1]

typedef float4 real4;
typedef struct { char tag; long size; } Box;
typedef enum { FIRST, SECOND } Mode;
constant int used[3] = {1, 2, 3};
constant int unused[50] = {1};

kernel __attribute__((reqd_work_group_size(8, 4, 1)))
void k(global const real4* in, local uchar* scratch, Box box, Mode mode, short3 offset, write_only image2d_t out, sampler_t how) {
  local char flag;
  local int tile[64];
  flag = tile[mode] = used[mode];
}
