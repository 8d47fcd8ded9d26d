; A kernel's callers get a copy that is no entry point.
; RUN: oclc-opt spirv separate-called-kernels %s | FileCheck %s

define spir_kernel void @inner(i32 addrspace(1)* %out) {
  store i32 7, i32 addrspace(1)* %out
  ret void
}
define spir_kernel void @outer(i32 addrspace(1)* %out) {
  call spir_kernel void @inner(i32 addrspace(1)* %out)
  ret void
}

; CHECK: define spir_kernel void @inner(
; CHECK: call spir_func void @oclc.user.inner(
; CHECK: define internal spir_func void @oclc.user.inner(
