; RUN: oclc-opt spirv wide-vectors %s | FileCheck %s --implicit-check-not=Dv16_
declare spir_func <16 x float> @_Z5clampDv16_fff(<16 x float>, float, float)
declare spir_func <8 x float> @_Z4fabsDv8_f(<8 x float>)

define spir_func <16 x float> @wide(<16 x float> %x, float %bound) {
  %clamped = call spir_func <16 x float> @_Z5clampDv16_fff(<16 x float> %x, float 0.0, float %bound)
  ret <16 x float> %clamped
}
; CHECK-COUNT-2: call spir_func <8 x float> @_Z5clampDv8_fff(<8 x float> %{{.*}}, float 0.0{{.*}}, float %bound)

define spir_func <8 x float> @narrow(<8 x float> %x) {
  %size = call spir_func <8 x float> @_Z4fabsDv8_f(<8 x float> %x)
  ret <8 x float> %size
}
; CHECK: %size = call spir_func <8 x float> @_Z4fabsDv8_f(<8 x float> %x)
