; A table of addresses is known only once the module is loaded.
; RUN: oclc-opt spirv repair-initializers %s | FileCheck %s

@number = addrspace(2) constant i32 1
@table = addrspace(2) constant [1 x i32 addrspace(2)*] [i32 addrspace(2)* @number]

; CHECK: [[ADDRESS:%.*]] = OpSpecConstantOp {{.*}} Bitcast %number
; CHECK: OpSpecConstantComposite {{.*}} [[ADDRESS]]
