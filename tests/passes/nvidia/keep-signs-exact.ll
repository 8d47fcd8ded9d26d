; A negation stays one where only arithmetic sees it.
; RUN: oclc-opt ptx:sm_70 keep-signs-exact %s | FileCheck %s

define float @returned(float %x, float %y, i1 %choice) {
  %negated = fneg float %x
  %chosen = select i1 %choice, float %negated, float %y
  ret float %chosen
}
; CHECK-LABEL: returned(
; CHECK: xor.b32 {{.*}}, 0x80000000;

define float @added(float %x, float %y, i1 %choice) {
  %negated = fneg float %x
  %chosen = select i1 %choice, float %negated, float %y
  %sum = fadd float %chosen, %x
  ret float %sum
}
; CHECK-LABEL: added(
; CHECK: neg.f32
