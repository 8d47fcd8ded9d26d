; An id that is narrowed and extended again has a zero added in between.
; RUN: oclc-opt spirv hidden-zeros %s | FileCheck %s

declare i64 @_Z13get_global_idj(i32)
define i64 @f() {
  %id = call i64 @_Z13get_global_idj(i32 0)
  %narrow = trunc i64 %id to i32
  %index = sext i32 %narrow to i64
  ret i64 %index
}

; CHECK: [[DIMENSIONS:%.*]] = call spir_func i32 @_Z12get_work_dimv()
; CHECK-NEXT: [[ZERO:%.*]] = lshr i32 [[DIMENSIONS]], 2
; CHECK-NEXT: [[SUM:%.*]] = add i32 %narrow, [[ZERO]]
; CHECK-NEXT: sext i32 [[SUM]]
