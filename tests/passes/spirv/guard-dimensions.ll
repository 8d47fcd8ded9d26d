; The size of a dimension that does not exist is 1.
; RUN: oclc-opt spirv guard-dimensions %s | FileCheck %s

declare i64 @_Z15get_global_sizej(i32)
define i64 @f(i32 %dimension) {
  %size = call i64 @_Z15get_global_sizej(i32 %dimension)
  ret i64 %size
}

; CHECK: [[EXISTS:%.*]] = icmp ult i32 %dimension, 3
; CHECK: [[SAFE:%.*]] = select i1 [[EXISTS]], i32 %dimension, i32 0
; CHECK: [[SIZE:%.*]] = call i64 @_Z15get_global_sizej(i32 [[SAFE]])
; CHECK: select i1 [[EXISTS]], i64 [[SIZE]], i64 1
