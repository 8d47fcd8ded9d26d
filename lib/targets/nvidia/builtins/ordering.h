// Makes an ordered atomic function of a plain atomic access, with the fences that its order needs.
#pragma once

#include "overloads.h"

#define DECLARE(SPACE, T)                                                                                   \
  BUILTIN T atom_add(volatile SPACE T*, T), atom_sub(volatile SPACE T*, T), atom_and(volatile SPACE T*, T), \
      atom_or(volatile SPACE T*, T), atom_xor(volatile SPACE T*, T), atom_min(volatile SPACE T*, T),        \
      atom_max(volatile SPACE T*, T), atom_xchg(volatile SPACE T*, T),                                      \
      atom_cmpxchg(volatile SPACE T*, T, T);
DECLARE(, int)
DECLARE(, uint)
DECLARE(, long)
DECLARE(, ulong)

HELPER void before(memory_order order, memory_scope scope) {
  if (order != memory_order_acquire) atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, order, scope);
}

HELPER void after(memory_order order, memory_scope scope) {
  if (order != memory_order_release) atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, order, scope);
}

#define LIST(...) __VA_ARGS__

// Defines name_explicit(..., order) and name(...) from name_explicit(..., order, scope).
#define SHORT_FORMS(R, name, parameters, arguments)                     \
  BUILTIN R name##_explicit(LIST parameters, memory_order order) {      \
    return name##_explicit(LIST arguments, order, memory_scope_device); \
  }                                                                     \
  BUILTIN R name parameters { return name##_explicit(LIST arguments, memory_order_seq_cst); }

#define ORDERED(R, name, parameters, arguments, access)                                \
  BUILTIN R name##_explicit(LIST parameters, memory_order order, memory_scope scope) { \
    before(order, scope);                                                              \
    R result = access;                                                                 \
    after(order, scope);                                                               \
    return result;                                                                     \
  }                                                                                    \
  SHORT_FORMS(R, name, parameters, arguments)

#define LOAD_AND_STORE(SPACE, T)                                                                \
  BUILTIN void atomic_store_explicit(volatile SPACE atomic_##T* p, T value, memory_order order, \
                                     memory_scope scope) {                                      \
    before(order, scope);                                                                       \
    *(volatile SPACE T*)p = value;                                                              \
  }                                                                                             \
  SHORT_FORMS(void, atomic_store, (volatile SPACE atomic_##T * p, T value), (p, value))         \
  ORDERED(T, atomic_load, (volatile SPACE atomic_##T * p), (p), *(volatile SPACE T*)p)
