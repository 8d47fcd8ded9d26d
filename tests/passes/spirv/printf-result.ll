; Only the sign of printf's result is left.
; RUN: oclc-opt spirv printf-result %s | FileCheck %s

@format = private addrspace(2) constant [3 x i8] c"%d\00"
declare i32 @printf(i8 addrspace(2)*, ...)
define i32 @f(i32 %x) {
  %count = call i32 (i8 addrspace(2)*, ...) @printf(
      i8 addrspace(2)* getelementptr ([3 x i8], [3 x i8] addrspace(2)* @format, i32 0, i32 0), i32 %x)
  ret i32 %count
}

; CHECK: [[SIGN:%.*]] = ashr i32 %count, 31
; CHECK-NEXT: ret i32 [[SIGN]]
