; An intrinsic becomes OpenCL's function, and a hint goes.
; RUN: oclc-opt spirv lower-intrinsics %s | FileCheck %s

declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.expect.i32(i32, i32)
define i32 @f(i32 %x) {
  %likely = call i32 @llvm.expect.i32(i32 %x, i32 0)
  %count = call i32 @llvm.ctpop.i32(i32 %likely)
  ret i32 %count
}

; CHECK: define i32 @f(
; CHECK-NEXT: call spir_func i32 @_Z8popcountj(i32 %x)
