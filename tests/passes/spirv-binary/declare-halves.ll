; A value of type half needs a capability that the translator leaves out.
; RUN: oclc-opt spirv declare-halves %s | FileCheck %s

define spir_kernel void @k(half addrspace(1)* %out) {
  %half = load half, half addrspace(1)* %out
  store half %half, half addrspace(1)* %out
  ret void
}

; CHECK: OpCapability Float16{{$}}
