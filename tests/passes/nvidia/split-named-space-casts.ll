; RUN: oclc-opt ptx:sm_70 split-named-space-casts %s | FileCheck %s

define i32 addrspace(1)* @f(i32 addrspace(3)* %local) {
  %global = addrspacecast i32 addrspace(3)* %local to i32 addrspace(1)*
  ret i32 addrspace(1)* %global
}

; CHECK: addrspacecast ptr addrspace(3) %local to ptr{{$}}
; CHECK: %global = addrspacecast ptr %{{.*}} to ptr addrspace(1)
