; Queues are compared by their bits. Later LLVMs do not read such a comparison from text.
; REQUIRES: llvm-15
; RUN: %handles %s > %t.ll && oclc-opt spirv lower-handle-bits %t.ll | FileCheck %s

%opencl.queue_t = type opaque
define i1 @f(QUEUE %queue) {
  %isNull = icmp eq QUEUE %queue, NO_QUEUE
  ret i1 %isNull
}

; CHECK: store {{.*}} %queue,
; CHECK: [[BITS:%.*]] = load i64,
; CHECK: %isNull = icmp eq i64 [[BITS]], 0
