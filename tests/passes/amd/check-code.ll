; A function that no library defines is an error.
; REQUIRES: rocm-device-libs
; RUN: not oclc-opt amd:gfx1030 check-code %s 2>&1 | FileCheck %s

declare void @nowhere()
define void @f() {
  call void @nowhere()
  ret void
}

; CHECK: error: {{.*}}'nowhere'
