; RUN: oclc-opt spirv index-built-ins %s | FileCheck %s --implicit-check-not='call i32'

declare i32 @_Z5mad24iii(i32, i32, i32)
declare i32 @_Z3minjj(i32, i32)
declare float @_Z3minff(float, float)
define i32 @f(i32 %x, i32 %y, float %real) {
  %index = call i32 @_Z5mad24iii(i32 %x, i32 %y, i32 3)
  %least = call i32 @_Z3minjj(i32 %index, i32 9)
  %kept = call float @_Z3minff(float %real, float 1.0)
  ret i32 %least
}

; CHECK: mul i32 %x, %y
; CHECK: icmp ult i32
; CHECK: %kept = call float @_Z3minff(
