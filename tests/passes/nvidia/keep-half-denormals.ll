; Where floats are flushed, halves are not.
; RUN: oclc-opt ptx:sm_70 keep-half-denormals %s | FileCheck %s

define void @f(half* %one, <2 x half>* %pair, float* %real) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %a = load half, half* %one
  %product = fmul half %a, %a
  store half %product, half* %one
  %b = load <2 x half>, <2 x half>* %pair
  %products = fmul <2 x half> %b, %b
  store <2 x half> %products, <2 x half>* %pair
  %c = load float, float* %real
  %flushed = fmul float %c, %c
  store float %flushed, float* %real
  ret void
}

; CHECK: mul.rn.f16 {{.*}};
; CHECK: mul.rn.f16x2
; CHECK: mul.rn.ftz.f32
