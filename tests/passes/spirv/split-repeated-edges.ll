; A phi lists each parent once.
; RUN: oclc-opt spirv split-repeated-edges %s | FileCheck %s

define i32 @f(i32 %x) {
entry:
  switch i32 %x, label %other [ i32 1, label %join
                                i32 2, label %join ]
other:
  br label %join
join:
  %y = phi i32 [ 5, %entry ], [ 5, %entry ], [ 6, %other ]
  ret i32 %y
}

; CHECK: %y = phi i32 [ 6, %other ], [ 5, %{{[^ ]*}} ]{{$}}
