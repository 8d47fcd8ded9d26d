; The libraries are told whether denormals are flushed.
; RUN: oclc-opt ptx:sm_70 announce-math-mode %s -cl-denorms-are-zero | FileCheck %s

define void @f() {
  ret void
}

; CHECK: @__oclc_flushes_denormals = {{.*}} constant i32 1
; CHECK: !"nvvm-reflect-ftz", i32 1
