; A short is negated by a product, and -0 is chosen as bits.
; RUN: oclc-opt ptx:sm_70 ptxas-faults %s | FileCheck %s --implicit-check-not='neg.s16' --implicit-check-not='selp.f32'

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
