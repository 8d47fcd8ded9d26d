// ROCm's driver takes what the loader chooses. Its offline devices read a code object's metadata, but not its
// architecture, so a wrong choice shows only in the origin.
// REQUIRES: rocm-device-libs, rocm-driver
// RUN: rm -rf %t && mkdir %t && export OCLC_LOADER_CACHE_DIR=%t/cache
// RUN: load() { %rocm-driver rocm-offline load "$@"; }
// RUN: oclc %s --target amd:gfx906 --target amd:gfx906:xnack- --target amd:gfx1030 --target spirv --target source -o %t/all.oclb

// The options are the only ones with which the driver keeps work-groups equal.
// RUN: load gfx1030 %t/all.oclb | FileCheck %s --check-prefix=EXACT
// EXACT: {{^}}amd:gfx1030: narrow; -cl-std=CL2.0 -cl-uniform-work-group-size{{$}}
// RUN: load gfx906:sramecc+:xnack- %t/all.oclb | FileCheck %s --check-prefix=CLOSEST
// CLOSEST: {{^}}amd:gfx906:xnack-: narrow;
// RUN: load gfx906:sramecc+:xnack+ %t/all.oclb | FileCheck %s --check-prefix=EITHER
// EITHER: {{^}}amd:gfx906: narrow;

// Source has the same kernel, and the driver takes its own binary from the cache.
// RUN: load gfx1100 %t/all.oclb | FileCheck %s --check-prefix=OTHER
// OTHER-DAG: passed over amd:gfx1030: it was built for gfx1030, and the device has gfx1100
// OTHER-DAG: passed over spirv: the device takes no SPIR-V
// OTHER: {{^}}source: narrow;
// RUN: load gfx1100 %t/all.oclb | FileCheck %s --check-prefix=CACHED
// CACHED: {{^}}cache of source: narrow;

// RUN: oclc %s -cl-std=CL2.0 --target amd:gfx1030 --target source -o %t/2.oclb
// RUN: load gfx1030 %t/2.oclb | FileCheck %s --check-prefix=WIDE -DORIGIN=amd:gfx1030
// RUN: load gfx1100 %t/2.oclb | FileCheck %s --check-prefix=WIDE -DORIGIN=source
// WIDE: {{^}}[[ORIGIN]]: wide; -cl-std=CL2.0{{$}}

// The driver compiles no OpenCL C 3.0, and lists none of its features.
// RUN: oclc %s -cl-std=CL3.0 --target amd:gfx1030 -o %t/3.oclb
// RUN: load gfx1030 %t/3.oclb | FileCheck %s --check-prefix=WIDE -DORIGIN=amd:gfx1030

// The device lists the first two of these, and not the third.
#if defined(cl_khr_gl_sharing)
kernel void never(void) {}
#elif !defined(cl_khr_subgroups)
kernel void narrow(global uint* out) { *out = amd_bitalign(out[0], out[1], out[2]); }
#elif defined(cl_khr_mipmap_image) && defined(__opencl_c_generic_address_space)
kernel void wide(global uint* out) { *out = sub_group_reduce_add(*out); }
#endif
