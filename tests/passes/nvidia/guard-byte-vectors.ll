; Sixteen bytes that are not aligned are loaded one by one.
; RUN: oclc-opt ptx:sm_70 guard-byte-vectors %s | FileCheck %s --implicit-check-not='load <16'

define <16 x i8> @f(<16 x i8>* %p) {
  %bytes = load <16 x i8>, <16 x i8>* %p, align 1
  ret <16 x i8> %bytes
}

; CHECK-COUNT-16: load i8,
