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
