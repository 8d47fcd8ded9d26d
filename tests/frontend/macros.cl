// RUN: oclc -E %s | FileCheck %s --check-prefixes=ALL,FP64,PLAIN --implicit-check-not=has_
// RUN: oclc -E %s -cl-ext=-cl_khr_fp64 | FileCheck %s --check-prefixes=ALL,PLAIN --implicit-check-not=has_
// RUN: oclc -E %s -cl-std=CL3.0 | FileCheck %s --check-prefixes=ALL,FP64,FEATURE,PLAIN --implicit-check-not=has_
// RUN: oclc -E %s -cl-std=CL3.0 -cl-ext=-all | FileCheck %s --check-prefix=NONE --implicit-check-not=has_
// RUN: oclc -E %s -cl-ext=+cl_amd_media_ops -cl-fast-relaxed-math \
// RUN:   | FileCheck %s --check-prefixes=ALL,FP64,PLAIN,ASKED --implicit-check-not=has_

version __OPENCL_VERSION__ __ENDIAN_LITTLE__ __DATE__ __TIME__
// ALL: version 300 1 "Jan 1 1970" "00:00:00"
// NONE: version 300 1
#ifdef cl_khr_fp64
has_fp64
// FP64: has_fp64
#endif
#ifdef __opencl_c_fp64
has_feature
// FEATURE: has_feature
#endif
#if __IMAGE_SUPPORT__ && cl_khr_fp16 && cl_khr_int64_base_atomics && cl_khr_3d_image_writes && cl_khr_subgroups
has_khronos
// PLAIN: has_khronos
#endif
#if defined(cl_amd_media_ops) && __FAST_RELAXED_MATH__
has_asked
// ASKED: has_asked
#endif
#if defined(cl_intel_subgroups) || defined(cl_arm_integer_dot_product_int8) || defined(cl_ext_float_atomics)
has_vendor
#endif
