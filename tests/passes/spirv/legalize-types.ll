; An integer of 24 bits is held in 32, also where only an attribute names its type.
; RUN: oclc-opt spirv legalize-types %s | FileCheck %s --implicit-check-not='i24'

%Small = type { i24 }
define i24 @sum(i24 %a, i24 %b) {
  %sum = add i24 %a, %b
  ret i24 %sum
}
define void @take(%Small* byval(%Small) %small) {
  ret void
}

; CHECK: define i32 @sum(i32 %a, i32 %b)
; CHECK: add i64
