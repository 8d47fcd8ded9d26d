; A constant is added to an index after it is extended.
; RUN: oclc-opt spirv widen-indices %s | FileCheck %s

define i32 addrspace(1)* @f(i32 addrspace(1)* %data, i32 %i) {
  %sum = add nsw i32 %i, 4
  %index = sext i32 %sum to i64
  %address = getelementptr i32, i32 addrspace(1)* %data, i64 %index
  ret i32 addrspace(1)* %address
}

; CHECK: [[WIDE:%.*]] = sext i32 %i to i64
; CHECK-NEXT: [[SUM:%.*]] = add i64 [[WIDE]], 4
; CHECK-NEXT: getelementptr {{.*}} i64 [[SUM]]
