; RUN: oclc-opt ptx:sm_70 batch-loads %s | FileCheck %s

; Batches of sixteen and of four come before the loop.
define float @reads(float addrspace(1)* %data, i32 %n, i32 %step) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi float [0.0, %entry], [%more, %loop]
  %place = getelementptr float, float addrspace(1)* %data, i32 %i
  %value = load float, float addrspace(1)* %place
  %more = fadd float %sum, %value
  %next = add i32 %i, %step
  %goesOn = icmp slt i32 %next, %n
  br i1 %goesOn, label %loop, label %end
end:
  ret float %more
}
; CHECK-LABEL: @reads
; CHECK-COUNT-21: load float
; CHECK-NOT: load float

; No load could overtake the store of the round before.
define float @writes(float addrspace(1)* %data, i32 %n, i32 %step) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi float [0.0, %entry], [%more, %loop]
  %place = getelementptr float, float addrspace(1)* %data, i32 %i
  %value = load float, float addrspace(1)* %place
  %more = fadd float %sum, %value
  store float %more, float addrspace(1)* %place
  %next = add i32 %i, %step
  %goesOn = icmp slt i32 %next, %n
  br i1 %goesOn, label %loop, label %end
end:
  ret float %more
}
; CHECK-LABEL: @writes
; CHECK: load float
; CHECK-NOT: load float
