; abs, abs_diff and mad_sat become arithmetic, but not for the types that drivers get right.
; RUN: oclc-opt spirv integer-built-ins %s | FileCheck %s --implicit-check-not='call i32'

declare i32 @_Z3absi(i32)
declare i32 @_Z8abs_diffii(i32, i32)
declare i32 @_Z7mad_satiii(i32, i32, i32)
declare i16 @_Z7mad_satsss(i16, i16, i16)
define i32 @f(i32 %x, i16 %short) {
  %size = call i32 @_Z3absi(i32 %x)
  %gap = call i32 @_Z8abs_diffii(i32 %x, i32 7)
  %sum = call i32 @_Z7mad_satiii(i32 %size, i32 %gap, i32 %x)
  %kept = call i16 @_Z7mad_satsss(i16 %short, i16 %short, i16 %short)
  ret i32 %sum
}

; CHECK: sub i32 0, %x
; CHECK: sub i32 7, %x
; CHECK: call spir_func i32 @_Z6mul_hiii(
; CHECK: %kept = call i16 @_Z7mad_satsss(
