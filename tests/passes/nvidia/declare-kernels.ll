; An image parameter is a texture reference.
; RUN: oclc-opt ptx:sm_70 declare-kernels %s | FileCheck %s

define ptx_kernel void @k(i8 addrspace(1)* %image) !kernel_arg_addr_space !0 !kernel_arg_access_qual !1
    !kernel_arg_base_type !2 {
  ret void
}
!0 = !{i32 1}
!1 = !{!"read_only"}
!2 = !{!"image2d_t"}

; CHECK: .param .texref k_param_0
