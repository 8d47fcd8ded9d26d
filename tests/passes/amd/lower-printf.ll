; printf stores into the driver's buffer, and its format goes into the metadata.
; REQUIRES: rocm-device-libs
; RUN: oclc-opt amd:gfx1030 lower-printf %s | FileCheck %s --implicit-check-not='call {{.*}}@printf'

@format = private addrspace(4) constant [3 x i8] c"%d\00"
declare i32 @printf(i8 addrspace(4)*, ...)
define i32 @f(i32 %x) {
  %count = call i32 (i8 addrspace(4)*, ...) @printf(
      i8 addrspace(4)* getelementptr ([3 x i8], [3 x i8] addrspace(4)* @format, i32 0, i32 0), i32 %x)
  ret i32 %count
}

; CHECK: @__printf_alloc(
; CHECK: store i32 %x,
; CHECK: !llvm.printf.fmts
