; RUN: oclc-opt ptx:sm_70 unify-null-pointers %s | FileCheck %s

define i32 addrspace(3)* @f() {
  ret i32 addrspace(3)* addrspacecast (i32* null to i32 addrspace(3)*)
}

; CHECK: ret {{[^ ]+}} addrspace(3){{\*?}} null{{$}}
