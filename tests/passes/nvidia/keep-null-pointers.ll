; RUN: oclc-opt ptx:sm_70 keep-null-pointers %s | FileCheck %s

define i32 addrspace(3)* @f(i32* %generic) {
  %local = addrspacecast i32* %generic to i32 addrspace(3)*
  ret i32 addrspace(3)* %local
}

; CHECK: [[NULL:%.*]] = icmp eq {{.*}} %generic, null
; CHECK: select i1 [[NULL]], {{.*}} null, {{.*}} %local
