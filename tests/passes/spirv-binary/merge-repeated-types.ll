; The sampler's type is declared once.
; RUN: %handles %s > %t.ll && oclc-opt spirv merge-repeated-types %t.ll | FileCheck %s

%opencl.sampler_t = type opaque
declare spir_func SAMPLER @__translate_sampler_initializer(i32)
define internal spir_func void @use(SAMPLER %given) {
  ret void
}
define spir_kernel void @k() {
  %own = call spir_func SAMPLER @__translate_sampler_initializer(i32 16)
  call spir_func void @use(SAMPLER %own)
  ret void
}
!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}

; CHECK: OpTypeSampler
; CHECK-NOT: OpTypeSampler
