; A conversion between integers loses its rounding mode.
; RUN: oclc-opt spirv replace-built-ins %s | FileCheck %s

declare i32 @_Z15convert_int_rtel(i64)
define i32 @f(i64 %x) {
  %y = call i32 @_Z15convert_int_rtel(i64 %x)
  ret i32 %y
}

; CHECK: %y = call i32 @_Z11convert_intl(i64 %x)
