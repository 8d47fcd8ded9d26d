; nand becomes a compare-exchange loop, and a sum stays.
; RUN: oclc-opt spirv lower-atomics %s | FileCheck %s --implicit-check-not='atomicrmw nand'

define void @f(i32 addrspace(1)* %p) {
  %nand = atomicrmw nand i32 addrspace(1)* %p, i32 1 seq_cst
  %sum = atomicrmw add i32 addrspace(1)* %p, i32 1 seq_cst
  ret void
}

; CHECK: cmpxchg
; CHECK: atomicrmw add
