; Booleans are added in 32 bits.
; RUN: oclc-opt spirv widen-booleans %s | FileCheck %s --implicit-check-not='add i1'

define i1 @f(i1 %a, i1 %b) {
  %sum = add i1 %a, %b
  ret i1 %sum
}

; CHECK: add i32
