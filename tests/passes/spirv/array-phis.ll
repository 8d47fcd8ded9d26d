; An array is merged in memory.
; RUN: oclc-opt spirv array-phis %s | FileCheck %s --implicit-check-not='= phi'

define [2 x i32] @f(i1 %choice, [2 x i32] %a) {
entry:
  br i1 %choice, label %other, label %join
other:
  br label %join
join:
  %array = phi [2 x i32] [ %a, %entry ], [ zeroinitializer, %other ]
  ret [2 x i32] %array
}

; CHECK: store [2 x i32] %a,
; CHECK: store [2 x i32] zeroinitializer,
; CHECK: load [2 x i32],
