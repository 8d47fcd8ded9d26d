; RUN: %handles %s > %t.ll && oclc-opt spirv multisample-sizes %t.ll | FileCheck %s
%opencl.image2d_msaa_ro_t = type opaque

define spir_kernel void @k(MULTISAMPLE %image, i32 addrspace(1)* %out) {
  %width = call spir_func i32 @_Z15get_image_width19ocl_image2d_msaa_ro(MULTISAMPLE %image)
  store i32 %width, i32 addrspace(1)* %out
  ret void
}
; CHECK: OpImageQuerySize %v2uint %image{{$}}

declare spir_func i32 @_Z15get_image_width19ocl_image2d_msaa_ro(MULTISAMPLE)

!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
