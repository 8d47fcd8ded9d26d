// What ROCm's macros depend on. driver-macros.test compares them all with the driver's, where it is installed.
// REQUIRES: rocm-device-libs

// RUN: oclc -E %s --target amd:gfx803 -cl-std=CL1.1 | FileCheck %s --check-prefixes=GFX8,OLD
// RUN: oclc -E %s --target amd:gfx1030 | FileCheck %s --check-prefixes=GFX10,OLD
// RUN: oclc -E %s --target amd:gfx940 -cl-std=CL2.0 | FileCheck %s --check-prefixes=GFX94,NEW
// RUN: oclc -E %s --target amd:gfx1030 -cl-ext=+cl_khr_subgroups,+cl_khr_gl_sharing | FileCheck %s --check-prefix=ADDED
// GFX8: device: 120 120 1 64
// GFX10: device: 200 120 1 32
// GFX94: device: 200 200 __IMAGE_SUPPORT__ 64
// OLD: extensions: cl_khr_subgroups cl_khr_depth_images cl_khr_mipmap_image cl_khr_gl_sharing
// NEW: extensions: 1 1 1 cl_khr_gl_sharing
// ADDED: extensions: 1 cl_khr_depth_images cl_khr_mipmap_image 1
#ifndef KERNEL
device: __OPENCL_VERSION__ __OPENCL_C_VERSION__ __IMAGE_SUPPORT__ __AMDGCN_WAVEFRONT_SIZE__
extensions: cl_khr_subgroups cl_khr_depth_images cl_khr_mipmap_image cl_khr_gl_sharing
#else

// Sub-groups stay usable in 1.2. The device's list is held against the code only where it decides the macro.
// RUN: oclc -DKERNEL %s --target amd:gfx1030 -o %t.oclb
// RUN: oclc inspect %t.oclb | FileCheck %s --check-prefix=ASSUMES --implicit-check-not=cl_khr_subgroups
// ASSUMES: cl_khr_fp16
kernel void sum(global int* out) {
#if defined(cl_khr_fp16) && !defined(cl_khr_subgroups)
  *out = sub_group_reduce_add(*out);
#endif
}

// RUN: status-is 1 oclc -DKERNEL -DIMAGES %s --target amd:gfx940 -o %t.hsaco 2>&1 | FileCheck %s --check-prefix=IMAGES
// RUN: oclc check -DKERNEL -DIMAGES -cl-std=CL2.0 %s --target amd:gfx906 --target amd:gfx1030
#ifdef IMAGES
kernel void copy(image2d_t from, write_only image2d_t to, sampler_t sampler) {
  // IMAGES: dialect.cl:[[@LINE+1]]:{{.*}} error: 'read_imagef' is not available, for gfx940 has no images
  float4 pixel = read_imagef(from, (int2)0);
#ifdef cl_khr_mipmap_image_writes
  write_imagef(to, (int2)0, get_image_num_mip_levels(from), pixel + read_imagef(from, sampler, (float2)0, 1));
#endif
}
#endif
#endif
