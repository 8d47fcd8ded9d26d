; The version takes the extension's place, and the entry point lists the variables.
; RUN: oclc-opt spirv:1.4 adopt-no-wrap-version %s | FileCheck %s --implicit-check-not=OpExtension

@total = internal addrspace(3) global i32 undef
define spir_kernel void @k(i32 %x) {
  %sum = add nsw i32 %x, 1
  store i32 %sum, i32 addrspace(3)* @total
  ret void
}
!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}

; CHECK: Version: 1.4
; CHECK: OpEntryPoint Kernel {{.*}} "k" %total{{$}}
; CHECK: OpDecorate %sum NoSignedWrap
