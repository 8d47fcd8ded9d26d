; An overlapping move becomes a loop.
; RUN: oclc-opt ptx:sm_70 lower-memory-moves %s | FileCheck %s --implicit-check-not='call void'

declare void @llvm.memmove.p0i8.p0i8.i64(i8*, i8*, i64, i1)
define void @f(i8* %to, i8* %from, i64 %size) {
  call void @llvm.memmove.p0i8.p0i8.i64(i8* %to, i8* %from, i64 %size, i1 false)
  ret void
}

; CHECK: phi i64
; CHECK: [[BYTE:%.*]] = load i8,
; CHECK: store i8 [[BYTE]],
