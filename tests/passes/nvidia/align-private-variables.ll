; RUN: oclc-opt ptx:sm_70 align-private-variables %s | FileCheck %s

define void @f() {
  %small = alloca [3 x i32], align 4
  %large = alloca [4 x i32], align 4
  %stricter = alloca [4 x i32], align 64
  ret void
}

; CHECK: %small = alloca [3 x i32], align 4
; CHECK: %large = alloca [4 x i32], align 16
; CHECK: %stricter = alloca [4 x i32], align 64
