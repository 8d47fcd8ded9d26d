; A function that no library defines is an error.
; RUN: not oclc-opt ptx:sm_70 check-code %s 2>&1 | FileCheck %s

declare void @nowhere()
define void @f() {
  call void @nowhere()
  ret void
}

; CHECK: error: {{.*}}'nowhere'
