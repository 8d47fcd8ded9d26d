; RUN: oclc-opt spirv index-built-ins %s | FileCheck %s --implicit-check-not='call i32'

declare i64 @_Z13get_global_idj(i32)
declare i32 @_Z5mad24iii(i32, i32, i32)
declare i32 @_Z3minjj(i32, i32)
declare float @_Z3minff(float, float)

; CHECK-LABEL: define i32 @same(
; CHECK: mul i32 %x, %y
; CHECK: icmp ult i32
; CHECK: %kept = call float @_Z3minff(
define i32 @same(i32 %x, float %real) {
  %row = call i64 @_Z13get_global_idj(i32 1)
  %y = trunc i64 %row to i32
  %index = call i32 @_Z5mad24iii(i32 %x, i32 %y, i32 3)
  %least = call i32 @_Z3minjj(i32 %index, i32 9)
  %kept = call float @_Z3minff(float %real, float 1.0)
  ret i32 %least
}

; The id of dimension 0 is followed through a result, a variable and a parameter.
define i64 @column() {
  %id = call i64 @_Z13get_global_idj(i32 0)
  ret i64 %id
}

; CHECK-LABEL: define i32 @differing(
; CHECK: %index = call i32 @_Z5mad24iii(
define i32 @differing(i64 %id) {
  %x = trunc i64 %id to i32
  %index = call i32 @_Z5mad24iii(i32 %x, i32 4, i32 3)
  ret i32 %index
}

; CHECK: call i32 @differing(
define i32 @caller() {
  %variable = alloca i64
  %id = call i64 @column()
  store i64 %id, i64* %variable
  %read = load i64, i64* %variable
  %index = call i32 @differing(i64 %read)
  ret i32 %index
}
