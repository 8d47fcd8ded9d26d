; Each block follows its dominator, and one that nothing reaches goes.
; RUN: oclc-opt spirv order-blocks %s | FileCheck %s --implicit-check-not='unreached'

define void @f() {
entry:
  br label %first
second:
  ret void
unreached:
  ret void
first:
  br label %second
}

; CHECK: entry:
; CHECK: first:
; CHECK: second:
