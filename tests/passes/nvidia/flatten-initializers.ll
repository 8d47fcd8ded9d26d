; The fourth lane of a vector of three is spelled out.
; RUN: oclc-opt ptx:sm_70 flatten-initializers %s | FileCheck %s

@table = addrspace(4) constant [2 x <3 x i8>] [<3 x i8> <i8 1, i8 2, i8 3>, <3 x i8> <i8 4, i8 5, i8 6>]

; CHECK: @table = {{.*}} c"\01\02\03\00\04\05\06\00"
