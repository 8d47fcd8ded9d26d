// RUN: oclc --target ptx:sm_70 -cl-std=CL3.0 %s -o - | FileCheck %s

// CHECK-LABEL: .entry atomics(
// CHECK: atom{{.*}}.global.add.u32
// CHECK: atom{{.*}}.shared.min.s64
// CHECK: atom{{.*}}.global.cas.b32
kernel void atomics(global int* counter, local long* least) {
  counter[1] = atomic_inc(counter);
  counter[2] = atom_min(least, 3L);
  counter[3] = atomic_cmpxchg(counter, 1, 2);
}

// CHECK-LABEL: .entry relaxed(
// CHECK-NOT: membar
// CHECK: atom{{.*}}.global.add.u32
// CHECK-NOT: membar
// CHECK: ret;
kernel void relaxed(global atomic_int* counter) {
  atomic_fetch_add_explicit(counter, 2, memory_order_relaxed, memory_scope_work_group);
}

// The driver takes this form too, though its devices report neither the order nor the scope.
// CHECK-LABEL: .entry sequential(
// CHECK: membar.gl;
// CHECK-NEXT: atom{{.*}}.global.add.u32
// CHECK-NEXT: membar.gl;
kernel void sequential(global atomic_int* counter) { atomic_fetch_add(counter, 2); }

// CHECK-LABEL: .entry copy(
// CHECK: ld.global
// CHECK: st.shared
// CHECK: bar.sync 0;
kernel void copy(global const float3* from, local float3* to, uint count) {
  event_t done = async_work_group_copy(to, from, count, 0);
  wait_group_events(1, &done);
}

// CHECK-LABEL: .entry halves(
// CHECK-DAG: cvt.rm.f16.f64
// CHECK-DAG: cvt.f32.f16
kernel void halves(global half* data, global float* out, double x) {
  vstore_half_rtn(x, 0, data);
  *out = vload_half(1, data);
}

// CHECK-LABEL: .entry conversions(
// CHECK-DAG: cvt.rpi.s32.f32
// CHECK-DAG: cvt.rz.f32.u64
kernel void conversions(global int* whole, global float* real, float x, ulong n) {
  *whole = convert_int_sat_rtp(x);
  *real = convert_float_rtz(n);
}
