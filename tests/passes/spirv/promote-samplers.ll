; A sampler leaves its variable, and an integer stays in its own.
; RUN: %handles %s > %t.ll && oclc-opt spirv promote-samplers %t.ll | FileCheck %s

%opencl.sampler_t = type opaque
declare void @use(SAMPLER)
define void @f(SAMPLER %given) {
  %sampler = alloca SAMPLER
  %number = alloca i32
  store SAMPLER %given, SAMPLER* %sampler
  %loaded = load SAMPLER, SAMPLER* %sampler
  call void @use(SAMPLER %loaded)
  ret void
}

; CHECK: define void @f(
; CHECK-NEXT: %number = alloca i32
; CHECK-NEXT: call void @use({{.*}} %given)
