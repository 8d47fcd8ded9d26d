// The atomic functions of OpenCL C 1.x: atomic_* on 32 bits, and atom_* on 32 and 64.

#include "overloads.h"

#define UPDATE(SPACE, T, name, operation) \
  BUILTIN T name(volatile SPACE T* p, T value) { return operation(p, value); }

// How Clang's built-ins name each type.
#define EXTREME_int(which) __nvvm_atom_##which##_gen_i
#define EXTREME_uint(which) __nvvm_atom_##which##_gen_ui
#define EXTREME_long(which) __nvvm_atom_##which##_gen_l
#define EXTREME_ulong(which) __nvvm_atom_##which##_gen_ul

#define ATOMICS(SPACE, T, prefix)                                                                         \
  UPDATE(SPACE, T, prefix##_add, __sync_fetch_and_add)                                                    \
  UPDATE(SPACE, T, prefix##_and, __sync_fetch_and_and)                                                    \
  UPDATE(SPACE, T, prefix##_or, __sync_fetch_and_or)                                                      \
  UPDATE(SPACE, T, prefix##_xor, __sync_fetch_and_xor)                                                    \
  UPDATE(SPACE, T, prefix##_min, EXTREME_##T(min))                                                        \
  UPDATE(SPACE, T, prefix##_max, EXTREME_##T(max))                                                        \
  UPDATE(SPACE, T, prefix##_xchg, __sync_swap)                                                            \
  BUILTIN T prefix##_sub(volatile SPACE T* p, T value) { return prefix##_add(p, (T)(0 - (ulong)value)); } \
  BUILTIN T prefix##_inc(volatile SPACE T* p) { return prefix##_add(p, (T)1); }                           \
  BUILTIN T prefix##_dec(volatile SPACE T* p) { return prefix##_add(p, (T)-1); }                          \
  BUILTIN T prefix##_cmpxchg(volatile SPACE T* p, T expected, T value) {                                  \
    return __sync_val_compare_and_swap(p, expected, value);                                               \
  }

#define FLOAT_EXCHANGE(SPACE, name)                               \
  BUILTIN float name(volatile SPACE float* p, float value) {      \
    return as_float(name((volatile SPACE int*)p, as_int(value))); \
  }

EACH_WRITABLE_SPACE(ATOMICS, int, atomic)
EACH_WRITABLE_SPACE(ATOMICS, uint, atomic)
EACH_WRITABLE_SPACE(ATOMICS, int, atom)
EACH_WRITABLE_SPACE(ATOMICS, uint, atom)
EACH_WRITABLE_SPACE(ATOMICS, long, atom)
EACH_WRITABLE_SPACE(ATOMICS, ulong, atom)
EACH_WRITABLE_SPACE(FLOAT_EXCHANGE, atomic_xchg)
