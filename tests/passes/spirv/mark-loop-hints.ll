; A hinted loop's header, latch and exit are named for write-loop-merges.
; RUN: oclc-opt spirv mark-loop-hints %s | FileCheck %s --implicit-check-not='llvm.loop'

define void @f(i32 %n) {
entry:
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %stays = icmp slt i32 %i, %n
  br i1 %stays, label %body, label %exit
body:
  %next = add i32 %i, 1
  br label %head, !llvm.loop !0
exit:
  ret void
}
!0 = distinct !{!0, !{!"llvm.loop.unroll.enable"}}

; CHECK-DAG: {{^}}oclc.loop.unroll.0.0:
; CHECK-DAG: {{^}}oclc.loop.latch.0.0:
; CHECK-DAG: {{^}}oclc.loop.exit.0.0:
