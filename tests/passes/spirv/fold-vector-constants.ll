; as_int2(3L) becomes a plain vector.
; RUN: oclc-opt spirv fold-vector-constants %s | FileCheck %s

define <2 x i32> @f() {
  ret <2 x i32> bitcast (<1 x i64> <i64 3> to <2 x i32>)
}

; CHECK: ret <2 x i32> <i32 3, i32 0>
