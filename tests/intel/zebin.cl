// REQUIRES: ocloc
// RUN: oclc --target intel:tgllp %s -o %t.bin
// RUN: ocloc validate -file %t.bin | FileCheck %s --check-prefix=VALID
// VALID: Binary is VALID
// RUN: oclc inspect %t.bin | FileCheck %s
// RUN: oclc %s -cl-ext=-cl_khr_fp64 -o %t.spv && oclc --target intel:tgllp %t.spv -o %t.spv.bin
// RUN: oclc inspect %t.spv.bin | FileCheck %s
// CHECK: kernel shift(
// CHECK: work-group size 16x1x1
// CHECK: kernel artifact registers spilled private local code
// CHECK: shift intel 128 0 0 64 {{[1-9][0-9]+}}
// RUN: %python %S/../inspect/Inputs/mutate.py %t.bin 60 | grep -Fx 'statuses: [0, 1]'
// RUN: rm -rf %t.iga && mkdir %t.iga && ln -s $(ls /usr/lib/*/libiga64.so.* | head -1) %t.iga/libiga64.so
// RUN: env LD_LIBRARY_PATH=%t.iga oclc inspect %t.bin --disassemble | FileCheck %s --check-prefix=CODE
// CODE: shift:
// CODE: EOT

// Each architecture reads the source with its own extensions.
// RUN: oclc --target intel:tgllp --target intel:pvc %s -o %t.oclb
// RUN: oclc inspect %t.oclb | FileCheck %s --check-prefix=BOTH
// BOTH: artifact 0: intel:tgllp
// BOTH: ipVersion 12.0.0
// BOTH: assumes no cl_khr_fp64
// BOTH: artifact 1: intel:pvc
// BOTH: needs cl_khr_fp64
// BOTH: shift intel:tgllp 128
// BOTH: shift intel:pvc 128

#ifdef cl_khr_fp64
typedef double real;
#else
typedef float real;
#endif

kernel __attribute__((reqd_work_group_size(16, 1, 1))) void shift(global float* values, real by) {
  local float tile[16];
  tile[get_local_id(0)] = values[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  values[get_global_id(0)] = tile[15 - get_local_id(0)] / by;
}
