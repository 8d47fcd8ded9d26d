; A required size is a constant.
; RUN: oclc-opt ptx:sm_70 optimize %s | FileCheck %s

declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
define ptx_kernel void @k(i32 addrspace(1)* %out) !reqd_work_group_size !0 {
  %size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  store i32 %size, i32 addrspace(1)* %out
  ret void
}
!0 = !{i32 64, i32 1, i32 1}

; CHECK: store i32 64,

; No local id reaches 1024.
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
define i1 @isBeyond() {
  %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %beyond = icmp uge i32 %id, 1024
  ret i1 %beyond
}
; CHECK-LABEL: @isBeyond
; CHECK: ret i1 false

; Lanes of bytes are seen one by one.
define float @lanes(<4 x i8> %bytes, i1 %choice) {
  %up = shufflevector <4 x i8> %bytes, <4 x i8> zeroinitializer, <4 x i32> <i32 0, i32 4, i32 1, i32 4>
  %down = shufflevector <4 x i8> %bytes, <4 x i8> zeroinitializer, <4 x i32> <i32 2, i32 4, i32 3, i32 4>
  %chosen = select i1 %choice, <4 x i8> %up, <4 x i8> %down
  %reals = uitofp <4 x i8> %chosen to <4 x float>
  %first = extractelement <4 x float> %reals, i32 0
  %second = extractelement <4 x float> %reals, i32 1
  %sum = fadd float %first, %second
  ret float %sum
}
; CHECK-LABEL: @lanes
; CHECK-NOT: shufflevector
; CHECK: ret float

; A loop of at most two rounds is not unrolled by eight.
declare i32 @llvm.smin.i32(i32, i32)
define void @short(i32 addrspace(1)* %out, i32 %top, i32 %rows) {
entry:
  %most = add nsw i32 %top, 2
  %end = call i32 @llvm.smin.i32(i32 %most, i32 %rows)
  br label %test
test:
  %y = phi i32 [%top, %entry], [%next, %body]
  %goesOn = icmp slt i32 %y, %end
  br i1 %goesOn, label %body, label %done
body:
  store volatile i32 %y, i32 addrspace(1)* %out
  %next = add nsw i32 %y, 1
  br label %test, !llvm.loop !1
done:
  ret void
}
!1 = distinct !{!1, !{!"llvm.loop.unroll.enable"}}
; CHECK-LABEL: @short
; CHECK-NOT: xtraiter
; CHECK: ret void

; A helper's stores to different elements stay apart, so that its caller's array needs no memory.
define internal void @put(i32* %slots, i32 %where, i32 %value) {
  switch i32 %where, label %first [i32 1, label %second
                                   i32 2, label %third]
first:
  store i32 %value, i32* %slots
  br label %done
second:
  %slot1 = getelementptr inbounds i32, i32* %slots, i64 1
  store i32 %value, i32* %slot1
  br label %done
third:
  %slot2 = getelementptr inbounds i32, i32* %slots, i64 2
  store i32 %value, i32* %slot2
  br label %done
done:
  ret void
}
define i32 @chosenSlot(i32 %where, i32 %value) {
  %array = alloca [3 x i32]
  store [3 x i32] [i32 5, i32 7, i32 9], [3 x i32]* %array
  %slots = getelementptr inbounds [3 x i32], [3 x i32]* %array, i64 0, i64 0
  call void @put(i32* %slots, i32 %where, i32 %value)
  %slot2 = getelementptr inbounds i32, i32* %slots, i64 2
  %low = load i32, i32* %slots
  %high = load i32, i32* %slot2
  %sum = add i32 %low, %high
  ret i32 %sum
}
; CHECK-LABEL: @chosenSlot
; CHECK-NOT: alloca
; CHECK: ret i32
