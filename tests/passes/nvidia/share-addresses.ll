; The sum may wrap, so it is a constant distance in local memory, but not in global memory.
; RUN: oclc-opt ptx:sm_70 share-addresses %s | FileCheck %s

define void @f(float addrspace(3)* %tile, float addrspace(1)* %data, i32 %i) {
  %later = add i32 %i, 32
  %near = getelementptr float, float addrspace(3)* %tile, i32 %i
  %far = getelementptr float, float addrspace(3)* %tile, i32 %later
  %first = getelementptr float, float addrspace(1)* %data, i32 %i
  %second = getelementptr float, float addrspace(1)* %data, i32 %later
  %x = load float, float addrspace(3)* %near
  %y = load float, float addrspace(3)* %far
  store float %x, float addrspace(1)* %first
  store float %y, float addrspace(1)* %second
  ret void
}

; CHECK: [[FAR:%.*]] = getelementptr i8, {{.*}} %near, i64 128
; CHECK: %y = load float, {{.*}} [[FAR]]
; CHECK: store float %y, {{.*}} %second
