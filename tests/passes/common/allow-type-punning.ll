; Accesses lose their types.
; RUN: oclc-opt ptx:sm_70 allow-type-punning %s | FileCheck %s

define i32 @f(i32* %p) {
  %x = load i32, i32* %p, !tbaa !0
  ret i32 %x
}
!0 = !{!1, !1, i64 0}
!1 = !{!"int", !{!"root"}, i64 0}

; CHECK: %x = load i32, ptr %p, align 4{{$}}
