; Each entry point lists the inputs.
; RUN: oclc-opt spirv list-interfaces %s | FileCheck %s

declare spir_func i64 @_Z13get_global_idj(i32)
define spir_kernel void @asks() {
  %id = call spir_func i64 @_Z13get_global_idj(i32 0)
  ret void
}
define spir_kernel void @idles() {
  ; It uses no input.
  ret void
}
!opencl.ocl.version = !{!0}
!0 = !{i32 1, i32 2}

; CHECK: OpEntryPoint Kernel {{.*}} "asks" %{{.*}}GlobalInvocationId{{$}}
; CHECK: OpEntryPoint Kernel {{.*}} "idles" %{{.*}}GlobalInvocationId{{$}}
