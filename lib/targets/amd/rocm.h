// Where ROCm's OpenCL compiler differs from Clang as oclc sets it up. Programs get this after Clang's header.

// Devices list these extensions, yet the compiler has no macro for them. dialect.cpp says which the user
// wants.
#if !defined(__OPENCL_CPP_VERSION__) && __OPENCL_C_VERSION__ < 200
#ifndef __OCLC_KEEP_cl_khr_depth_images
#undef cl_khr_depth_images
#endif
#ifndef __OCLC_KEEP_cl_khr_subgroups
#undef cl_khr_subgroups
#endif
#endif
#ifndef __OCLC_KEEP_cl_amd_assembly_program
#undef cl_amd_assembly_program
#endif
#ifndef __OCLC_KEEP_cl_amd_copy_buffer_p2p
#undef cl_amd_copy_buffer_p2p
#endif
#ifndef __OCLC_KEEP_cl_amd_device_attribute_query
#undef cl_amd_device_attribute_query
#endif
#ifndef __OCLC_KEEP_cl_khr_gl_sharing
#undef cl_khr_gl_sharing
#endif
#ifndef __OCLC_KEEP_cl_khr_image2d_from_buffer
#undef cl_khr_image2d_from_buffer
#endif

// Clang declares the media operations only in its full header, which is slow to read.
#ifndef _OPENCL_H_
#include "media_ops.h"
#endif
