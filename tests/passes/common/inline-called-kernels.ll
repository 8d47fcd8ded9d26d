; A kernel that is called is inlined.
; RUN: oclc-opt ptx:sm_70 inline-called-kernels %s | FileCheck %s

define spir_kernel void @inner(i32 addrspace(1)* %out) {
  store i32 7, i32 addrspace(1)* %out
  ret void
}
define spir_kernel void @outer(i32 addrspace(1)* %out) {
  call spir_kernel void @inner(i32 addrspace(1)* %out)
  ret void
}

; CHECK-LABEL: @outer(
; CHECK-NEXT: store i32 7,
