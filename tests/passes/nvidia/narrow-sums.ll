; RUN: oclc-opt ptx:sm_70 narrow-sums %s | FileCheck %s

define i32 @f(i32 %counter, i64 %stride) {
  %wide = sext i32 %counter to i64
  %sum = add i64 %wide, %stride
  %next = trunc i64 %sum to i32
  ret i32 %next
}

; CHECK: [[STRIDE:%.*]] = trunc i64 %stride to i32
; CHECK: [[NEXT:%.*]] = add i32 %counter, [[STRIDE]]
; CHECK: ret i32 [[NEXT]]
