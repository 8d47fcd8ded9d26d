; RUN: oclc-opt ptx:sm_70 keep-branches-apart %s | FileCheck %s

define i32 @lanes() convergent {
  %mask = call i32 asm sideeffect "activemask.b32 $0;", "=r"() convergent
  ret i32 %mask
}
define i32 @f() {
  %mask = call i32 @lanes()
  ret i32 %mask
}

; CHECK: call i32 @lanes() [[APART:#[0-9]+]]
; CHECK: attributes [[APART]] = { nomerge }
