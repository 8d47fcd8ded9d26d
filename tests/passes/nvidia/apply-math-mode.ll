; A division need not be rounded correctly.
; RUN: oclc-opt ptx:sm_70 apply-math-mode %s | FileCheck %s

define float @f(float %a, float %b) {
  %quotient = fdiv float %a, %b
  ret float %quotient
}

; CHECK: %quotient = fdiv afn float
; CHECK: "denormal-fp-math-f32"="ieee,ieee"
