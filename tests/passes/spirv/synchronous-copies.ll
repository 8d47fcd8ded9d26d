; A copy becomes a loop that the work-items share, and the wait for it a barrier.
; RUN: oclc-opt spirv synchronous-copies %s | FileCheck %s --implicit-check-not=wait_group_events

declare i8* @_Z21async_work_group_copyPU3AS3Dv3_fPU3AS1KS_m9ocl_event(i8 addrspace(3)*, i8 addrspace(1)*, i64, i8*)
declare void @_Z17wait_group_eventsiP9ocl_event(i32, i8**)
define void @f(i8 addrspace(3)* %to, i8 addrspace(1)* %from, i8** %events) {
  %event = call i8* @_Z21async_work_group_copyPU3AS3Dv3_fPU3AS1KS_m9ocl_event(i8 addrspace(3)* %to, i8 addrspace(1)* %from, i64 5, i8* null)
  store i8* %event, i8** %events
  call void @_Z17wait_group_eventsiP9ocl_event(i32 1, i8** %events)
  ret void
}

; CHECK: call {{.*}} @oclc.user.group_copy({{.*}} %to, {{.*}} %from, i64 5)
; CHECK: call {{.*}} @_Z7barrierj(i32 3)
; CHECK: define internal {{.*}} @oclc.user.group_copy(
; CHECK: @_Z12get_local_idj(i32 2)
; CHECK: store <4 x i32>
