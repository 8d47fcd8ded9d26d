; What is exported cannot be replaced at load time.
; REQUIRES: rocm-device-libs
; RUN: oclc-opt amd:gfx1030 protect-symbols %s | FileCheck %s

define void @f() {
  ret void
}

; CHECK: define protected void @f()
