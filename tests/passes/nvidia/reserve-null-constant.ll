; Where a constant pointer is tested, no variable may be at address zero.
; RUN: oclc-opt ptx:sm_70 reserve-null-constant %s | FileCheck %s

define i1 @f(i32 addrspace(4)* %p) {
  %isNull = icmp eq i32 addrspace(4)* %p, null
  ret i1 %isNull
}

; CHECK: module asm ".const .align 128 .b8 $null[4];"
