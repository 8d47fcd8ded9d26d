; ROCm's integer built-ins may overflow. Other functions keep their promise not to.
; REQUIRES: rocm-device-libs
; RUN: oclc-opt amd:gfx1030 wrap-built-in-overflow %s | FileCheck %s

declare i32 @llvm.abs.i32(i32, i1)
define i32 @_Z3absi(i32 %x) {
  %size = call i32 @llvm.abs.i32(i32 %x, i1 true)
  ret i32 %size
}
; CHECK: %size = call i32 @llvm.abs.i32(i32 %x, i1 false)

define i64 @_Z8abs_diffll(i64 %high, i64 %low) {
  %distance = sub nsw i64 %high, %low
  ret i64 %distance
}
; CHECK: %distance = sub i64 %high, %low

define i32 @other(i32 %x) {
  %next = add nsw i32 %x, 1
  ret i32 %next
}
; CHECK: %next = add nsw i32 %x, 1
