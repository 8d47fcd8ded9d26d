; Among over a hundred kernels, one function asks for the id.
; RUN: (cat %s; seq -f 'define spir_kernel void @k%%g() { ret void }' 100) > %t.ll
; RUN: oclc-opt spirv share-work-item-queries %t.ll | FileCheck %s

declare i64 @_Z13get_global_idj(i32)
define spir_kernel void @first() {
  %id = call i64 @_Z13get_global_idj(i32 0)
  ret void
}

; CHECK: %id = call i64 @oclc.user._Z13get_global_idj(i32 0)
; CHECK: define internal spir_func i64 @oclc.user._Z13get_global_idj(
; CHECK-NEXT: @_Z13get_global_idj(i32 0)
