; An instruction names its image's parameter.
; RUN: oclc-opt ptx:sm_70 name-images %s | FileCheck %s

define ptx_kernel void @k(i8 addrspace(1)* %image) !kernel_arg_addr_space !0 !kernel_arg_access_qual !1
    !kernel_arg_base_type !2 {
  %width = call i32 asm "txq.width.b32 $0, [$1];", "=r,l"(i8 addrspace(1)* %image)
  ret void
}
!0 = !{i32 1}
!1 = !{!"read_only"}
!2 = !{!"image2d_t"}

; CHECK: asm "txq.width.b32 $0, [k_param_0];"
