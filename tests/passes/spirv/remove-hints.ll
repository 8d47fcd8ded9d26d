; A freeze goes.
; RUN: oclc-opt spirv remove-hints %s | FileCheck %s

define i32 @f(i32 %x) {
  %frozen = freeze i32 %x
  %sum = add i32 %frozen, 1
  ret i32 %sum
}

; CHECK: define i32 @f(
; CHECK-NEXT: %sum = add i32 %x, 1
