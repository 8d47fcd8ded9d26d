// RUN: status-is 1 oclc check %s --profile opencl-1.2-embedded 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: status-is 1 oclc check %s --profile opencl-1.2 2>&1 | FileCheck %s --check-prefix=FULL --implicit-check-not=error:

kernel void at_the_limits(constant int* a, constant int* b, constant int* c, constant int* d, float16 e, float16 f,
                          float16 g, float8 h) {
  local int tile[256];
  tile[get_local_id(0)] = a[0];
}

// CHECK: :[[@LINE+1]]:{{.*}} error: kernel 'lookup' needs 1028 bytes of constant memory, and profile 'opencl-1.2-embedded' has 1024
constant int table[257] = {1, 2};
int find(int i) { return table[i]; }
kernel void lookup(global int* out) { out[0] = find(out[1]); }

// CHECK: :[[@LINE+1]]:{{.*}} error: kernel 'constants' needs 5 constant arguments, and profile 'opencl-1.2-embedded' has 4
kernel void constants(constant int* a, constant int* b, constant int* c, constant int* d, constant int* e) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: kernel 'wide' needs 260 bytes of arguments, and profile 'opencl-1.2-embedded' has 256
kernel void wide(float16 a, float16 b, float16 c, float16 d, int e) {}

// CHECK: :[[@LINE+2]]:{{.*}} error: kernel 'group' needs 64 work-items in a group, and profile 'opencl-1.2-embedded' has 1
// FULL: :[[@LINE+1]]:{{.*}} error: kernel 'group' needs 64 work-items
kernel __attribute__((reqd_work_group_size(8, 8, 1))) void group(void) {}
