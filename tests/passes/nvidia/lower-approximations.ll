; A marked division is the hardware's.
; RUN: oclc-opt ptx:sm_70 lower-approximations %s | FileCheck %s

define float @f(float %a, float %b) {
  %quotient = fdiv afn float %a, %b
  ret float %quotient
}

; CHECK: call float asm "div.full.f32 $0, $1, $2;"
