; Variables become registers.
; RUN: oclc-opt ptx:sm_70 promote-variables %s | FileCheck %s

define i32 @f(i32 %x) {
  %variable = alloca i32
  store i32 %x, i32* %variable
  %loaded = load i32, i32* %variable
  ret i32 %loaded
}

; CHECK: define i32 @f(
; CHECK-NEXT: ret i32 %x
