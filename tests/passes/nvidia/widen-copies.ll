; A long copy becomes a loop over parts that the back end writes out, and the rest.
; RUN: oclc-opt ptx:sm_70 widen-copies %s | FileCheck %s

declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i1)
define void @f(i8* %to, i8* %from) {
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 256 %to, i8* align 8 %from, i64 200, i1 false)
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* align 4 %to, i8* align 4 %from, i64 127, i1 false)
  ret void
}

; CHECK: [[NEXT:%.*]] = add i64 %{{.*}}, 64
; CHECK: icmp eq i64 [[NEXT]], 192
; CHECK: @llvm.memcpy{{.*}} align 64 %{{.*}} align 8 %{{.*}}, i64 8,
; CHECK: @llvm.memcpy{{.*}}, i64 127,
