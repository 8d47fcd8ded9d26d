// What the compiler records, the loader compares with a real device and with the request.
// REQUIRES: full-spirv
// RUN: export OCLC_LOADER_CACHE=0
// RUN: oclc %s -DTILE=16 --variant SCALE=1,2 --spec STEPS:uint=8 --compress -o %t.oclb

// RUN: %full-spirv load-kernel %t.oclb -DUNUSED=1 | FileCheck %s --check-prefix=DEFAULT
// DEFAULT: {{^}}spirv with SCALE=1: 16 1 8 64

// RUN: %full-spirv load-kernel %t.oclb "-DSCALE=2 -DSTEPS=5" | FileCheck %s --check-prefix=VARIANT
// VARIANT: {{^}}spirv with SCALE=2: 16 2 5 64

// RUN: %full-spirv load-kernel %t.oclb "-DTILE=32 -DSCALE=3 -DSTEPS=2+2" | FileCheck %s --check-prefix=SOURCE
// SOURCE: passed over spirv with SCALE=1: it was built with TILE=16, and the request has TILE=32
// SOURCE-NEXT: source with SCALE=3: 32 3 4 64

// A name that exists only once it is pasted counts too.
// RUN: %full-spirv load-kernel %t.oclb -Dxy=four | FileCheck %s --check-prefix=PASTED
// PASTED: it was built with xy undefined, and the request has xy=four
// PASTED-NEXT: source with SCALE=1: 18 1 8 64

// RUN: oclc %s -DTILE=16 -DSCALE=1 -DSTEPS=8 -cl-ext=-cl_khr_fp64 --target spirv -o %t.single.oclb
// RUN: %full-spirv not load-kernel %t.single.oclb | FileCheck %s --check-prefix=BRANCH
// BRANCH: spirv: it was built with cl_khr_fp64 undefined, and on this device it is defined

// The driver's log names this file and line.
// RUN: %full-spirv not load-kernel %t.oclb -DTILE=nonsense | FileCheck %s --check-prefix=LOG
// LOG: source with SCALE=1: clBuildProgram gave CL_BUILD_PROGRAM_FAILURE

#define JOIN(a, b) a##b
#define TEXT(a) #a
#define EXPANDED_TEXT(a) TEXT(a)

kernel void test(global int* out) {
  // LOG: assumptions.cl:[[@LINE+1]]:{{.*}}undeclared identifier 'nonsense'
  out[0] = TILE + sizeof(EXPANDED_TEXT(JOIN(x, y))) - 3;
  out[1] = SCALE;
  out[2] = STEPS;
#ifdef cl_khr_fp64
  out[3] = 64;
#endif
}
