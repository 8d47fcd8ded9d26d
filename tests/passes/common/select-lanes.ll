; A lane that is known only at run time is chosen by selects.
; RUN: oclc-opt ptx:sm_70 select-lanes %s | FileCheck %s

define i32 @f(<2 x i32> %vector, i32 %lane) {
  %x = extractelement <2 x i32> %vector, i32 %lane
  ret i32 %x
}

; CHECK: [[IS_ONE:%.*]] = icmp eq i32 %lane, 1
; CHECK: select i1 [[IS_ONE]],
