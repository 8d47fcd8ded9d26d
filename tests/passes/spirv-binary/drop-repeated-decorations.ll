; No decoration stands twice.
; RUN: oclc-opt spirv drop-repeated-decorations %s | FileCheck %s

define spir_kernel void @k(i32 addrspace(1)* noalias %out) !kernel_arg_type_qual !0 {
  ret void
}
!0 = !{!"restrict"}

; CHECK: OpDecorate [[OUT:%[a-z0-9_]+]] FuncParamAttr NoAlias
; CHECK-NOT: OpDecorate [[OUT]] FuncParamAttr NoAlias
