; LLVM's own passes run.
; REQUIRES: rocm-device-libs
; RUN: oclc-opt amd:gfx1030 optimize %s | FileCheck %s

define i32 @f(i32 %x) {
  %variable = alloca i32, addrspace(5)
  store i32 %x, i32 addrspace(5)* %variable
  %loaded = load i32, i32 addrspace(5)* %variable
  ret i32 %loaded
}

; CHECK: @f(
; CHECK-NEXT: ret i32 %x
