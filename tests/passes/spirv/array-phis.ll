; An array is merged element by element, also in a loop of one block.
; RUN: oclc-opt spirv array-phis %s | FileCheck %s --implicit-check-not='phi ['

define [2 x i32] @f(i1 %again, [2 x i32] %a) {
entry:
  br label %loop
loop:
  %array = phi [2 x i32] [ %a, %entry ], [ %array, %loop ]
  br i1 %again, label %loop, label %end
end:
  ret [2 x i32] %array
}

; CHECK: [[A0:%.*]] = extractvalue [2 x i32] %a, 0
; CHECK: [[A1:%.*]] = extractvalue [2 x i32] %a, 1
; CHECK: [[FIRST:%.*]] = phi i32 [ [[A0]], %entry ]
; CHECK: [[SECOND:%.*]] = phi i32 [ [[A1]], %entry ]
; CHECK: [[HALF:%.*]] = insertvalue [2 x i32] undef, i32 [[FIRST]], 0
; CHECK: [[WHOLE:%.*]] = insertvalue [2 x i32] [[HALF]], i32 [[SECOND]], 1
; CHECK: ret [2 x i32] [[WHOLE]]
