; What no pass has removed is an error.
; RUN: status-is 1 oclc-opt spirv check-expressible %s 2>&1 | FileCheck %s

define void @f() {
  call void asm "nop", ""()
  ret void
}

; CHECK: error: {{.*}}assembly
