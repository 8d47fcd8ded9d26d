; RUN: oclc-opt spirv intel-built-ins %s | FileCheck %s
define spir_func i16 @f(i16 %x) {
  %sum = call spir_func i16 @_Z26intel_sub_group_reduce_adds(i16 %x)
  %moved = call spir_func i16 @_Z23intel_sub_group_shufflesj(i16 %sum, i32 1)
  ret i16 %moved
}
; CHECK: %sum = call spir_func i16 @_Z20sub_group_reduce_adds(i16 %x)
; CHECK: %moved = call spir_func i16 @_Z23intel_sub_group_shufflesj(

declare spir_func i16 @_Z26intel_sub_group_reduce_adds(i16)
declare spir_func i16 @_Z23intel_sub_group_shufflesj(i16, i32)
