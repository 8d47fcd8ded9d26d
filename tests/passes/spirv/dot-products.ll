; RUN: oclc-opt spirv dot-products %s | FileCheck %s
define spir_func i32 @f(<4 x i8> %unsigned, <4 x i8> %signed, i32 %word, <4 x float> %real) {
  %mixed = call spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8> %unsigned, <4 x i8> %signed)
  %sum = call spir_func i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32 %word, i32 %word, i32 %mixed)
  %float = call spir_func float @_Z3dotDv4_fS_(<4 x float> %real, <4 x float> %real)
  ret i32 %sum
}
; CHECK: [[MIXED:%.*]] = call spir_func i32 @{{.*}}__spirv_SUDotKHR{{.*}}(<4 x i8> %signed, <4 x i8> %unsigned)
; CHECK: call spir_func i32 @{{.*}}__spirv_UDotAccSatKHR{{.*}}(i32 %word, i32 %word, i32 [[MIXED]], i32 0)
; CHECK: call spir_func float @_Z3dotDv4_fS_(

declare spir_func i32 @_Z3dotDv4_hDv4_c(<4 x i8>, <4 x i8>)
declare spir_func i32 @_Z29dot_acc_sat_4x8packed_uu_uintjjj(i32, i32, i32)
declare spir_func float @_Z3dotDv4_fS_(<4 x float>, <4 x float>)
