; RUN: oclc-opt spirv multisample-sizes %s | FileCheck %s
%opencl.image2d_msaa_ro_t = type opaque

define spir_kernel void @k(%opencl.image2d_msaa_ro_t addrspace(1)* %image, i32 addrspace(1)* %out) {
  %width = call spir_func i32 @_Z15get_image_width19ocl_image2d_msaa_ro(%opencl.image2d_msaa_ro_t addrspace(1)* %image)
  store i32 %width, i32 addrspace(1)* %out
  ret void
}
; CHECK: OpImageQuerySize %{{[a-z0-9]+}} %{{[a-z0-9]+}}{{$}}

declare spir_func i32 @_Z15get_image_width19ocl_image2d_msaa_ro(%opencl.image2d_msaa_ro_t addrspace(1)*)
