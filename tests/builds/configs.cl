// Each request gets the code of its own build, and `oclc explain` foretells the loader's choice.
// REQUIRES: full-spirv
// RUN: export OCLC_LOADER_CACHE=0
// RUN: oclc %s --variant WIDE --config '-DROWS=2 -DCOLUMNS=3' --config '-DROWS=4 -cl-std=CL3.0 -cl-fast-relaxed-math' \
// RUN:   --for 'spirv' -DBASE=100 --for 'amd:*' -DBASE=200 -Werror -o %t.oclb
// RUN: both() { %full-spirv load-kernel %t.oclb "$1" && %full-spirv oclc explain %t.oclb --request "$1"; }

// RUN: both '-DROWS=2 -DCOLUMNS=3 -DUNUSED' | FileCheck %s --check-prefix=FIRST
// FIRST: {{^}}[[ORIGIN:spirv with WIDE undefined -DROWS=2 -DCOLUMNS=3]]: 6 0 120 100
// FIRST-NEXT: : [[ORIGIN]]{{$}}

// RUN: both '-cl-fast-relaxed-math -DWIDE -D ROWS=4 -cl-std=CL3.0' | FileCheck %s --check-prefix=SECOND
// SECOND: {{^}}[[ORIGIN:spirv with WIDE=1 -DROWS=4 .*]]: 4 1 301 100
// SECOND-NEXT: : [[ORIGIN]]{{$}}

// A config is no default.
// RUN: both '-DROWS=2' | FileCheck %s --check-prefix=NONE
// NONE: [[REASON:passed over spirv .* it was built with COLUMNS=3, and the request has COLUMNS undefined]]
// NONE-NEXT: {{^}}source with WIDE undefined: 2 0 120 0
// NONE-NEXT: : source with WIDE undefined{{$}}
// NONE-NEXT: [[REASON]]

#ifndef COLUMNS
#define COLUMNS 1
#endif

kernel void test(global int* out) {
  out[0] = ROWS * COLUMNS;
#ifdef WIDE
  out[1] = 1;
#endif
  out[2] = __OPENCL_C_VERSION__;
#ifdef __FAST_RELAXED_MATH__
  out[2] = __OPENCL_C_VERSION__ + 1;
#endif
#ifdef BASE
  out[3] = BASE;
#endif
}
