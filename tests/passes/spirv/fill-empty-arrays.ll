; An array of no elements gets one.
; RUN: oclc-opt spirv fill-empty-arrays %s | FileCheck %s

@table = external addrspace(2) constant [0 x i32]

; CHECK: @table = external addrspace(2) constant [1 x i32]
