; A function copies a struct that it takes by value, so its calls are no tail calls.
; RUN: oclc-opt ptx:sm_70 aggregates-out-of-calls %s | FileCheck %s

define internal void @f({ i8, i32 }* byval({ i8, i32 }) %record) {
  ret void
}
define void @caller() {
  %record = alloca { i8, i32 }
  tail call void @f({ i8, i32 }* byval({ i8, i32 }) %record)
  ret void
}

; CHECK: define internal void @f(ptr %record)
; CHECK: alloca { i8, i32 }
; CHECK: call void @llvm.memcpy
; CHECK: {{^ *}}call void @f(ptr %record)
