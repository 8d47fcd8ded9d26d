; A division of 128 bits becomes a loop.
; RUN: oclc-opt spirv lower-wide-arithmetic %s | FileCheck %s --implicit-check-not='udiv i128'

define i128 @f(i128 %a, i128 %b) {
  %quotient = udiv i128 %a, %b
  ret i128 %quotient
}

; CHECK: phi i128
