; An export has the name that the user gave it.
; RUN: oclc-opt spirv restore-names %s | FileCheck %s

define spir_func void @oclc.user._Z1fv() {
  ret void
}

; CHECK: LinkageAttributes "_Z1fv" Export
