; Flags that are not constant become the strongest.
; RUN: oclc-opt spirv lower-synchronization %s | FileCheck %s

declare void @_Z7barrierj(i32)
define void @f(i32 %flags) {
  call void @_Z7barrierj(i32 %flags)
  call void @_Z7barrierj(i32 1)
  ret void
}

; CHECK: call void @_Z7barrierj(i32 3)
; CHECK-NEXT: call void @_Z7barrierj(i32 1)
