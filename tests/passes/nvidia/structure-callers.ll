; RUN: oclc-opt ptx:sm_70 structure-callers %s | FileCheck %s

declare void @outside()
define void @helper() {
  ret void
}

; Both tests lead to one block that decides whether to call.
; CHECK-LABEL: @calls(
; CHECK: br i1 %a, label %second, label %[[FLOW:.*]]
; CHECK: [[FLOW]]:
; CHECK: br i1 %{{.*}}, label %else, label %done
; CHECK: else: ; preds = %[[FLOW]]{{$}}
define void @calls(i1 %a, i1 %b) {
  br i1 %a, label %second, label %else
second:
  br i1 %b, label %done, label %else
else:
  call void @helper()
  br label %done
done:
  ret void
}

; CHECK-LABEL: @calls_no_own_function(
; CHECK: br i1 %a, label %second, label %else
; CHECK: br i1 %b, label %done, label %else
define void @calls_no_own_function(i1 %a, i1 %b) {
  br i1 %a, label %second, label %else
second:
  br i1 %b, label %done, label %else
else:
  call void @outside()
  br label %done
done:
  ret void
}
