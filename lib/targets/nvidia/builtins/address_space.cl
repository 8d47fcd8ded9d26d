// Which kind of memory a generic pointer points to. Clang turns to_global() into __to_global(), and so on.

#include "overloads.h"

bool isGlobal(const void*) __asm("llvm.nvvm.isspacep.global");
bool isLocal(const void*) __asm("llvm.nvvm.isspacep.shared");
bool isPrivate(const void*) __asm("llvm.nvvm.isspacep.local");

global void* __to_global(void* p) { return p && isGlobal(p) ? (global void*)p : 0; }
local void* __to_local(void* p) { return p && isLocal(p) ? (local void*)p : 0; }
private
void* __to_private(void* p) { return p && isPrivate(p) ? (private void*)p : 0; }

BUILTIN cl_mem_fence_flags get_fence(const void* p) {
  return isLocal(p) ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE;
}
BUILTIN cl_mem_fence_flags get_fence(void* p) { return get_fence((const void*)p); }
