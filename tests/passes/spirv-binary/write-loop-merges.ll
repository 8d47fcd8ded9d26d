; The names of three blocks become an OpLoopMerge.
; RUN: oclc-opt spirv write-loop-merges %s | FileCheck %s --implicit-check-not='oclc.loop'

define spir_kernel void @k(i32 %n) {
entry:
  br label %oclc.loop.unroll.0.0
oclc.loop.unroll.0.0:
  br label %test
test:
  %stays = icmp eq i32 %n, 0
  br i1 %stays, label %oclc.loop.latch.0.0, label %oclc.loop.exit.0.0
oclc.loop.latch.0.0:
  br label %oclc.loop.unroll.0.0
oclc.loop.exit.0.0:
  ret void
}

; CHECK: OpLoopMerge [[EXIT:%.*]] [[LATCH:%.*]] Unroll
; CHECK: OpBranchConditional %stays [[LATCH]] [[EXIT]]
