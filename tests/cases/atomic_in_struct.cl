// C11 atomics, compare-exchange among them, on members of a struct in local memory.
// RUN: %expect-values -cl-std=CL3.0
// CHECK: out: 30603 30603 30603 30603 32207 32207 32207 32207 33811 33811 33811 33811 35415 35415 35415 35415
typedef struct { short label; atomic_int hits; atomic_uint peak; } Tally;
kernel void test(global int *out) {
  local Tally t;
  uint id = get_global_id(0);
  if (get_local_id(0) == 0) { t.label = 3; atomic_init(&t.hits, 0); atomic_init(&t.peak, 0); }
  barrier(CLK_LOCAL_MEM_FENCE);
  atomic_fetch_add_explicit(&t.hits, (int)id, memory_order_relaxed, memory_scope_work_group);
  uint seen = 0;
  while (seen < id && !atomic_compare_exchange_strong(&t.peak, &seen, id)) {}
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = atomic_load(&t.hits) * 100 + atomic_load(&t.peak) + t.label * 10000;
}
