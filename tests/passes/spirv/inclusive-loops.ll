; A signed counter is said not to wrap, the test of an unsigned one is hidden, and `<` needs neither.
; RUN: oclc-opt spirv inclusive-loops %s | FileCheck %s

define void @signed(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %stays = icmp sle i32 %i, %n
  br i1 %stays, label %body, label %exit
body:
  %next = add nsw i32 %i, 1
  br label %head
exit:
  ret void
}
define void @unsigned(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %stays = icmp ule i32 %i, %n
  br i1 %stays, label %body, label %exit
body:
  %next = add i32 %i, 1
  br label %head
exit:
  ret void
}
define void @exclusive(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %stays = icmp slt i32 %i, %n
  br i1 %stays, label %body, label %exit
body:
  %next = add nsw i32 %i, 1
  br label %head
exit:
  ret void
}

; CHECK-LABEL: @signed(
; CHECK: %stays = icmp sle i32 %i, %n
; CHECK: icmp ne i32 %i, 2147483647
; CHECK: call void @llvm.assume(
; CHECK-LABEL: @unsigned(
; CHECK: [[LEFT:%.*]] = xor i32 %i, [[ZERO:%.*]]
; CHECK-NEXT: [[RIGHT:%.*]] = xor i32 %n, [[ZERO]]
; CHECK-NEXT: %stays = icmp ule i32 [[LEFT]], [[RIGHT]]
; CHECK-LABEL: @exclusive(
; CHECK: %stays = icmp slt i32 %i, %n
; CHECK-NOT: call void
