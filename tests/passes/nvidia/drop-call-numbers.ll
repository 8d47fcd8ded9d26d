; RUN: oclc-opt ptx:sm_70 drop-call-numbers %s | FileCheck %s --implicit-check-not=callseq

declare void @g()
define void @f() {
  call void @g()
  ret void
}

; CHECK: call.uni
