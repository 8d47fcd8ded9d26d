; A select of vectors gets a vector of conditions.
; RUN: oclc-opt spirv splat-selects %s | FileCheck %s

define <2 x i32> @f(i1 %choice, <2 x i32> %a, <2 x i32> %b) {
  %chosen = select i1 %choice, <2 x i32> %a, <2 x i32> %b
  ret <2 x i32> %chosen
}

; CHECK: %chosen = select <2 x i1>
