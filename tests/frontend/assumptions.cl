// RUN: oclc %s --target spirv -o %t.oclb && oclc inspect --json %t.oclb | tr -d ' \n' | FileCheck %s
// RUN: oclc %s -Wunverifiable-macro -o /dev/null 2>&1 | FileCheck %s --check-prefix=WARNING --implicit-check-not=warning:

// CHECK: "deviceMacros":[{"defined":true,"name":"__IMAGE_SUPPORT__"},{"defined":false,"name":"cl_amd_printf"},
// CHECK-SAME: {"defined":true,"name":"cl_khr_fp16"},{"defined":true,"name":"cl_khr_fp64"}]
// CHECK-SAME: "maxVersion":300,"minVersion":200
// CHECK-SAME: "unverifiableMacros":["FP_FAST_FMAF","__clang__"]

#ifndef __ASSUMPTIONS_GUARD__
#define __ASSUMPTIONS_GUARD__
#define cl_my_own 1

#if cl_khr_fp16 && !defined(cl_amd_printf) && cl_my_own
#ifdef __IMAGE_SUPPORT__
#endif
#else
#ifdef cl_khr_never_reached
#endif
#endif

// WARNING-DAG: [[@LINE+2]]:13: warning: no query tells whether a driver defines '__clang__'; precompiled code takes it as defined
// WARNING-DAG: [[@LINE+1]]:27: warning: {{.*}}'FP_FAST_FMAF'; precompiled code takes it as undefined [-Wunverifiable-macro]
#if defined(__clang__) || FP_FAST_FMAF
#endif

#if __OPENCL_VERSION__ >= 200 && __OPENCL_VERSION__ < 310
kernel void k(global float* p) { p[0] *= 0.1; }
#endif
#endif
