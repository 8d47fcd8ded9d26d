; A product and sum that may be fused are called through a function with a name that drivers know.
; RUN: oclc-opt spirv wrap-contractions %s | FileCheck %s

declare float @llvm.fmuladd.f32(float, float, float)
define float @f(float %x) {
  %y = call float @llvm.fmuladd.f32(float %x, float %x, float %x)
  ret float %y
}

; CHECK: %y = call spir_func float @spirv.llvm_fmuladd_f32(
; CHECK: define spir_func float @spirv.llvm_fmuladd_f32(
; CHECK-NEXT: call float @llvm.fmuladd.f32(
