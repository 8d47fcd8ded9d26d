// The atomic functions of OpenCL C 2.0 and later.

#include "ordering.h"

// B is the integer type that holds the bits of T.
#define COMPARE_EXCHANGE(EXPECTED, SPACE, T, B, name)                                              \
  BUILTIN bool name##_explicit(volatile SPACE atomic_##T* p, EXPECTED T* expected, T value,        \
                               memory_order success, memory_order failure, memory_scope scope) {   \
    B wanted = as_##B(*expected);                                                                  \
    before(success, scope);                                                                        \
    B found = atom_cmpxchg((volatile SPACE B*)p, wanted, as_##B(value));                           \
    after(success, scope);                                                                         \
    if (found == wanted) return true;                                                              \
    if (success == memory_order_relaxed || success == memory_order_release) after(failure, scope); \
    *expected = as_##T(found);                                                                     \
    return false;                                                                                  \
  }                                                                                                \
  BUILTIN bool name##_explicit(volatile SPACE atomic_##T* p, EXPECTED T* expected, T value,        \
                               memory_order success, memory_order failure) {                       \
    return name##_explicit(p, expected, value, success, failure, memory_scope_device);             \
  }                                                                                                \
  BUILTIN bool name(volatile SPACE atomic_##T* p, EXPECTED T* expected, T value) {                 \
    return name##_explicit(p, expected, value, memory_order_seq_cst, memory_order_seq_cst);        \
  }

#define COMPARE_EXCHANGES(SPACE, T, B, name)  \
  COMPARE_EXCHANGE(global, SPACE, T, B, name) \
  COMPARE_EXCHANGE(local, SPACE, T, B, name)  \
  COMPARE_EXCHANGE(, SPACE, T, B, name)

#define ACCESSES(SPACE, T, B)                                                                        \
  BUILTIN void atomic_init(volatile SPACE atomic_##T* p, T value) { *(volatile SPACE T*)p = value; } \
  LOAD_AND_STORE(SPACE, T)                                                                           \
  ORDERED(T, atomic_exchange, (volatile SPACE atomic_##T * p, T value), (p, value),                  \
          as_##T(atom_xchg((volatile SPACE B*)p, as_##B(value))))                                    \
  COMPARE_EXCHANGES(SPACE, T, B, atomic_compare_exchange_strong)                                     \
  COMPARE_EXCHANGES(SPACE, T, B, atomic_compare_exchange_weak)

#define FETCH(SPACE, T, OPERAND, operation)                                                        \
  ORDERED(T, atomic_fetch_##operation, (volatile SPACE atomic_##T * p, OPERAND value), (p, value), \
          atom_##operation((volatile SPACE T*)p, (T)value))

#define INTEGER(SPACE, T) \
  ACCESSES(SPACE, T, T)   \
  FETCH(SPACE, T, T, add) \
  FETCH(SPACE, T, T, sub) \
  FETCH(SPACE, T, T, and) \
  FETCH(SPACE, T, T, or)  \
  FETCH(SPACE, T, T, xor) \
  FETCH(SPACE, T, T, min) \
  FETCH(SPACE, T, T, max)

#define FLAG(SPACE, F)                                                                                       \
  ORDERED(bool, atomic_flag_test_and_set, (volatile SPACE F * p), (p), atom_xchg((volatile SPACE int*)p, 1)) \
  BUILTIN void atomic_flag_clear_explicit(volatile SPACE F* p, memory_order order, memory_scope scope) {     \
    atomic_store_explicit((volatile SPACE atomic_int*)p, 0, order, scope);                                   \
  }                                                                                                          \
  SHORT_FORMS(void, atomic_flag_clear, (volatile SPACE F * p), (p))

EACH_WRITABLE_SPACE(INTEGER, int)
EACH_WRITABLE_SPACE(INTEGER, uint)
EACH_WRITABLE_SPACE(INTEGER, long)
EACH_WRITABLE_SPACE(INTEGER, ulong)
EACH_WRITABLE_SPACE(ACCESSES, float, int)
EACH_WRITABLE_SPACE(ACCESSES, double, long)
EACH_WRITABLE_SPACE(FLAG, atomic_flag)
// atomic_uintptr_t takes a ptrdiff_t.
EACH_WRITABLE_SPACE(FETCH, ulong, long, add)
EACH_WRITABLE_SPACE(FETCH, ulong, long, sub)
