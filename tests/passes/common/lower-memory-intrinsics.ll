; A fill with a value that is not constant becomes a loop.
; RUN: oclc-opt spirv lower-memory-intrinsics %s | FileCheck %s --implicit-check-not='call void'

declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
define void @f(i8* %to, i8 %value, i64 %size) {
  call void @llvm.memset.p0i8.i64(i8* %to, i8 %value, i64 %size, i1 false)
  ret void
}

; CHECK: phi i64
; CHECK: store i8 %value,
