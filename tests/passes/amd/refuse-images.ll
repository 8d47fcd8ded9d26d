; An image access is an error on a processor that has no instruction for it.
; REQUIRES: rocm-device-libs
; RUN: not oclc-opt amd:gfx940 refuse-images %s 2>&1 | FileCheck %s

declare <4 x float> @_Z11read_imagef14ocl_image1d_roi(i8 addrspace(4)*, i32)
define <4 x float> @f(i8 addrspace(4)* %image) {
  %pixel = call <4 x float> @_Z11read_imagef14ocl_image1d_roi(i8 addrspace(4)* %image, i32 0)
  ret <4 x float> %pixel
}

; CHECK: error: 'read_imagef' is not available, for gfx940 has no images
