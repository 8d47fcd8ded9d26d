; An internal symbol gets a name that PTX allows.
; RUN: oclc-opt ptx:sm_70 rename-symbols %s | FileCheck %s

@k.table = internal addrspace(4) constant i32 1

; CHECK: @"k_table$0" =
