; Every function flushes denormals on request.
; REQUIRES: rocm-device-libs
; RUN: oclc-opt amd:gfx1030 flush-denormals %s -cl-denorms-are-zero | FileCheck %s

define void @f() {
  ret void
}

; CHECK: "denormal-fp-math-f32"="preserve-sign,preserve-sign"
