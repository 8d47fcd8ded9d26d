; A built-in gets a body from ROCm's libraries.
; REQUIRES: rocm-device-libs
; RUN: oclc-opt amd:gfx1030 link-built-ins %s | FileCheck %s

declare i32 @_Z3absi(i32)
define i32 @f(i32 %x) {
  %size = call i32 @_Z3absi(i32 %x)
  ret i32 %size
}

; CHECK: define internal {{.*}}i32 @_Z3absi(
