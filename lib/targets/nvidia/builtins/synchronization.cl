// Barriers and fences. PTX orders all kinds of memory at once, so mostly only the scope matters.

#include "overloads.h"

BUILTIN void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope) {
  if (order == memory_order_relaxed) return;
  if (flags == CLK_LOCAL_MEM_FENCE || scope == memory_scope_work_item ||
      scope == __OPENCL_MEMORY_SCOPE_SUB_GROUP || scope == memory_scope_work_group)
    __nvvm_membar_cta();
  else if (scope == memory_scope_device)
    __nvvm_membar_gl();
  else
    __nvvm_membar_sys();
}

BUILTIN void barrier(cl_mem_fence_flags flags) { __syncthreads(); }
BUILTIN void work_group_barrier(cl_mem_fence_flags flags) { __syncthreads(); }

BUILTIN void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  if (scope != memory_scope_work_group) atomic_work_item_fence(flags, memory_order_acq_rel, scope);
  __syncthreads();
}

// These three have the scopes that the driver gives them.
BUILTIN void mem_fence(cl_mem_fence_flags flags) { __nvvm_membar_cta(); }

BUILTIN void read_mem_fence(cl_mem_fence_flags flags) {
  atomic_work_item_fence(flags, memory_order_acquire, memory_scope_device);
}

BUILTIN void write_mem_fence(cl_mem_fence_flags flags) {
  atomic_work_item_fence(flags, memory_order_release, memory_scope_device);
}
