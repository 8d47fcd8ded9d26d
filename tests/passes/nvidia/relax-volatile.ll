; RUN: oclc-opt ptx:sm_70 relax-volatile %s | FileCheck %s

declare void @escape(i32*)
define void @f(i32 %x, float %y) {
  %integer = alloca i32
  %real = alloca float
  %shown = alloca i32
  call void @escape(i32* %shown)
  store volatile i32 %x, i32* %integer
  %a = load volatile i32, i32* %integer
  store volatile float %y, float* %real
  store volatile i32 %a, i32* %shown
  ret void
}

; CHECK: store i32 %x
; CHECK: [[HIDDEN:%.*]] = call i32 asm "mov.b32 $0, $1;", "=r,r"(i32 %a)
; CHECK: store volatile float
; CHECK: store volatile i32 [[HIDDEN]]
