; RUN: oclc-opt ptx:sm_75 complete-built-ins %s | FileCheck %s --implicit-check-not=__oclc

declare i32 @__oclc_architecture()
declare i32 addrspace(3)* @__oclc_group_memory()
define void @f() {
  %architecture = call i32 @__oclc_architecture()
  %memory = call i32 addrspace(3)* @__oclc_group_memory()
  store i32 %architecture, i32 addrspace(3)* %memory
  ret void
}

; CHECK: @warp_totals = internal addrspace(3) global [32 x i64] undef
; CHECK: store i32 75, {{.*}} @warp_totals
