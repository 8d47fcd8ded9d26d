; A built-in gets a body, which is right for the least integer too.
; RUN: oclc-opt ptx:sm_70 link-built-ins %s | FileCheck %s

declare i32 @_Z3absi(i32)
define i32 @f(i32 %x) {
  %size = call i32 @_Z3absi(i32 %x)
  ret i32 %size
}

; CHECK: define internal {{(noundef )?}}i32 @_Z3absi(
; CHECK-NEXT: @llvm.abs.i32(i32 %{{.*}}, i1 false)
