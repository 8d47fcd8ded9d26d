; A built-in gets a body, which is right for the least integer too.
; RUN: oclc-opt ptx:sm_70 link-built-ins %s | FileCheck %s

declare i32 @_Z8abs_diffii(i32, i32)
define i32 @f(i32 %x, i32 %y) {
  %distance = call i32 @_Z8abs_diffii(i32 %x, i32 %y)
  ret i32 %distance
}

; CHECK: define internal {{.*}}i32 @_Z8abs_diffii(
; CHECK-NOT: nsw
; CHECK: ret i32
