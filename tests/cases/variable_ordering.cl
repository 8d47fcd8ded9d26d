// Fence flags, memory orders and scopes that come as arguments, and compare-exchange on a float.
// Rusticl has no generic pointers.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values -cl-std=CL3.0
// CHECK: out: 406 406 406 406 422 422 422 422 438 438 438 438 454 454 454 454
static void meet(cl_mem_fence_flags flags) {
  mem_fence(flags);
  barrier(flags);
}
static void count(local atomic_int *cell, memory_order order, memory_scope scope) {
  atomic_fetch_add_explicit(cell, 1, order, scope);
  atomic_work_item_fence(CLK_LOCAL_MEM_FENCE, order, scope);
}
kernel void test(global int *out) {
  local atomic_int arrived;
  local atomic_float sum;
  int id = get_global_id(0);
  if (get_local_id(0) == 0) {
    atomic_init(&arrived, 0);
    atomic_init(&sum, 0.0f);
  }
  meet(CLK_LOCAL_MEM_FENCE);
  count(&arrived, memory_order_acq_rel, memory_scope_work_group);
  float seen = 0.0f;
  while (!atomic_compare_exchange_strong(&sum, &seen, seen + id)) {}
  meet(CLK_LOCAL_MEM_FENCE);
  out[id] = atomic_load(&arrived) * 100 + (int)atomic_load(&sum);
}
