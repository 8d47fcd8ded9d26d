; The module names the version of its code object.
; REQUIRES: rocm-device-libs
; RUN: oclc-opt amd:gfx1030 code-object-version %s | FileCheck %s

define void @f() {
  ret void
}

; CHECK: !"amdhsa_code_object_version", i32 {{[4-9]}}00
