; A function that leads to a work-item's id may be inlined. Another keeps its hint.
; RUN: oclc-opt spirv noinline-work-items %s | FileCheck %s

declare i64 @_Z13get_global_idj(i32)
define i64 @asks() noinline {
  %id = call i64 @_Z13get_global_idj(i32 0)
  ret i64 %id
}
define i64 @calls() noinline {
  %id = call i64 @asks()
  ret i64 %id
}
define void @other() noinline {
  ret void
}

; CHECK: define i64 @asks() {
; CHECK: define i64 @calls() {
; CHECK: define void @other() #0 {
; CHECK: attributes #0 = { noinline }
