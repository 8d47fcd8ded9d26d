; A phi takes a copy of a saturated conversion. Other users keep the conversion.
; RUN: oclc-opt spirv copy-merged-conversions %s | FileCheck %s

declare i8 @_Z16convert_char_sath(i8)
define i8 @f(i1 %again) {
entry:
  br label %loop
loop:
  %total = phi i8 [ 0, %entry ], [ %next, %loop ]
  %next = call i8 @_Z16convert_char_sath(i8 %total)
  br i1 %again, label %loop, label %done
done:
  ret i8 %next
}

; CHECK: %total = phi i8 [ 0, %entry ], [ [[COPY:%.*]], %loop ]
; CHECK: [[COPY]] = select i1 true, i8 %next, i8 %next
; CHECK: ret i8 %next
