; A rotation takes its count modulo 64, and a product with 2^31 is positive.
; REQUIRES: llvm-15
; RUN: oclc-opt ptx:sm_70 back-end-faults %s | FileCheck %s

declare i64 @llvm.fshl.i64(i64, i64, i64)
define i64 @rotate(i64 %x, i64 %count) {
  %rotated = call i64 @llvm.fshl.i64(i64 %x, i64 %x, i64 %count)
  ret i64 %rotated
}
define i64 @widen(i32 %x) {
  %sum = add i32 %x, 1
  %wide = sext i32 %sum to i64
  %shifted = shl i64 %wide, 31
  ret i64 %shifted
}
define i64 @field(i64 %x) {
  %sign = ashr i64 %x, 63
  %byte = and i64 %sign, 255
  ret i64 %byte
}

; CHECK: and.b32 %amt2, %r{{[0-9]+}}, 63;
; CHECK-NEXT: shl.b64 %lhs, %rd{{[0-9]+}}, %amt2;
; CHECK-NEXT: sub.u32 %amt2, 64, %amt2;
; CHECK: mul.wide.s32 [[PRODUCT:%rd[0-9]+]], %r{{[0-9]+}}, -2147483648;
; CHECK-NEXT: neg.s64 [[PRODUCT]], [[PRODUCT]];
; CHECK: shr.s64 [[SIGN:%rd[0-9]+]], %rd{{[0-9]+}}, 63;
; CHECK-NEXT: bfe.u64 [[SIGN]], [[SIGN]], 0, 8;
