; RUN: oclc-opt spirv drop-no-wrap %s | FileCheck %s

define i32 @f(i32 %x) {
  %sum = add nsw i32 %x, 1
  ret i32 %sum
}

; CHECK: %sum = add i32 %x, 1
