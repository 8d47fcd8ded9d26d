; A function of the user's cannot be taken for a built-in.
; RUN: oclc-opt spirv rename-functions %s | FileCheck %s

define float @_Z3sinf(float %x) {
  ret float %x
}
declare float @_Z3cosf(float)

; CHECK: define float @oclc.user._Z3sinf(
; CHECK: declare float @_Z3cosf(
