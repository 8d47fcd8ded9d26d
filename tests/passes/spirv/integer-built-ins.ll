; abs and mad_sat become arithmetic, but not for the types that drivers get right.
; RUN: oclc-opt spirv integer-built-ins %s | FileCheck %s --implicit-check-not='call i32'

declare i32 @_Z3absi(i32)
declare i32 @_Z7mad_satiii(i32, i32, i32)
declare i16 @_Z7mad_satsss(i16, i16, i16)
define i32 @f(i32 %x, i16 %short) {
  %size = call i32 @_Z3absi(i32 %x)
  %sum = call i32 @_Z7mad_satiii(i32 %size, i32 %x, i32 %x)
  %kept = call i16 @_Z7mad_satsss(i16 %short, i16 %short, i16 %short)
  ret i32 %sum
}

; CHECK: sub i32 0, %x
; CHECK: call spir_func i32 @_Z6mul_hiii(
; CHECK: %kept = call i16 @_Z7mad_satsss(
