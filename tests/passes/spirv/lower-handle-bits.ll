; A null queue is made of its bits.
; RUN: %handles %s > %t.ll && oclc-opt spirv lower-handle-bits %t.ll | FileCheck %s

%opencl.queue_t = type opaque
define QUEUE @f() {
  ret QUEUE NO_QUEUE
}

; CHECK: store i64 0,
; CHECK: [[NULL:%.*]] = load
; CHECK: ret {{.*}} [[NULL]]
