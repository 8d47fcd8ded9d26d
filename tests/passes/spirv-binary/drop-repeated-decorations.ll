; No decoration stands twice.
; RUN: oclc-opt spirv drop-repeated-decorations %s > %t && FileCheck %s < %t
; RUN: grep OpDecorate %t | sort | uniq -d | count 0

define spir_kernel void @k(i32 addrspace(1)* noalias %out) !kernel_arg_type_qual !0 {
  ret void
}
!0 = !{!"restrict"}

; CHECK: FuncParamAttr NoAlias
