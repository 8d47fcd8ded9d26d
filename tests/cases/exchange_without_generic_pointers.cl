// With named address spaces, the value that is expected may lie in any of them.
// UNSUPPORTED: target-amd
// RUN: %expect-values -cl-std=CL3.0 -cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue
// CHECK: out: 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16
#define RELAXED memory_order_relaxed, memory_order_relaxed
kernel void test(global atomic_int* out) {
  local int shared[4];
  int id = get_global_id(0), own = 0;
  shared[id % 4] = -1;
  while (!atomic_compare_exchange_weak_explicit(&out[id], &own, -1, RELAXED)) continue;
  atomic_compare_exchange_strong_explicit(&out[id], &shared[id % 4], id + 1, RELAXED);
}
