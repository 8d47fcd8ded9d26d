; The driver's function is external.
; RUN: oclc-opt ptx:sm_70 declare-printf %s | FileCheck %s

declare i32 @vprintf(i8*, i8*)
define i32 @f(i8* %format) {
  %count = call i32 @vprintf(i8* %format, i8* null)
  ret i32 %count
}

; CHECK: {{^}}.extern .func {{.*}} vprintf
