; What has no use goes.
; RUN: oclc-opt spirv remove-leftovers %s | FileCheck %s --implicit-check-not='unused' --implicit-check-not='uncalled'

@unused = internal addrspace(2) constant i32 1
@exported = addrspace(2) constant i32 2
declare void @uncalled()

; CHECK: @exported =
