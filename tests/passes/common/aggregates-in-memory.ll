; An internal function takes an array through a pointer.
; RUN: oclc-opt spirv aggregates-in-memory %s | FileCheck %s

define internal i32 @first([2 x i32] %array) {
  %first = extractvalue [2 x i32] %array, 0
  ret i32 %first
}
define i32 @f() {
  %first = call i32 @first([2 x i32] [i32 1, i32 2])
  ret i32 %first
}

; CHECK: define internal i32 @first({{ptr|.*\*}}
; CHECK: load [2 x i32]
; CHECK: define i32 @f()
; CHECK: store [2 x i32] [i32 1, i32 2]
