; A short is negated by a product and an int by its complement, and -0 is chosen as bits.
; RUN: oclc-opt ptx:sm_70 ptxas-faults %s | FileCheck %s --implicit-check-not='neg.s' --implicit-check-not='selp.f32'

define i32 @negate(i32 %x) {
  %negated = sub i32 0, %x
  ret i32 %negated
}
; CHECK: not.b32 [[BITS:%r[0-9]+]],
; CHECK: add.s32 [[BITS]], [[BITS]], 1;

declare i16 @llvm.umax.i16(i16, i16)
define i16 @greater(i16 %x, i16 %y) {
  %greater = call i16 @llvm.umax.i16(i16 %x, i16 %y)
  ret i16 %greater
}
; CHECK: max.u32

define void @f(i16* %short, float* %real, i1 %choice) {
  %x = load i16, i16* %short
  %negated = sub i16 0, %x
  store i16 %negated, i16* %short
  %chosen = select i1 %choice, float -0.0, float 1.0
  store float %chosen, float* %real
  ret void
}

; CHECK: mul.lo.s16 {{.*}}, -1;
; CHECK: selp.b32
