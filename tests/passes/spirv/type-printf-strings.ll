; With opaque pointers, a format is passed as the address of its first byte.
; UNSUPPORTED: llvm-15
; RUN: oclc-opt spirv type-printf-strings %s | FileCheck %s

@format = private addrspace(2) constant [3 x i8] c"%d\00"
declare i32 @printf(i8 addrspace(2)*, ...)
define i32 @f(i32 %x) {
  %count = call i32 (i8 addrspace(2)*, ...) @printf(
      i8 addrspace(2)* getelementptr ([3 x i8], [3 x i8] addrspace(2)* @format, i32 0, i32 0), i32 %x)
  ret i32 %count
}

; CHECK: [[FIRST:%.*]] = getelementptr inbounds [3 x i8], ptr addrspace(2) @format, i32 0, i32 0
; CHECK-NEXT: @printf(ptr addrspace(2) [[FIRST]],
