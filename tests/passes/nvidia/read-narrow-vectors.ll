; RUN: oclc-opt ptx:sm_70 read-narrow-vectors %s | FileCheck %s

define ptx_kernel void @k(<2 x i8> %pair, <4 x i8> %word) {
  %first = extractelement <2 x i8> %pair, i32 0
  %second = extractelement <4 x i8> %word, i32 0
  ret void
}

; CHECK: call i16 asm "ld.param.b16 $0, [k_param_0];"
; CHECK-NOT: %pair
; CHECK: extractelement <4 x i8> %word
