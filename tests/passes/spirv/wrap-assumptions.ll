; An assumption calls an empty function.
; RUN: oclc-opt spirv wrap-assumptions %s | FileCheck %s

declare void @llvm.assume(i1)
define void @f(i1 %holds) {
  call void @llvm.assume(i1 %holds)
  ret void
}

; CHECK: call spir_func void @spirv.llvm_assume(i1 %holds)
; CHECK: define spir_func void @spirv.llvm_assume(
; CHECK-NEXT: ret void
