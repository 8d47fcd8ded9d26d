// cl_ext_float_atomics. What has no instruction is a loop of comparing and exchanging.

#include "ordering.h"

#define EXCHANGE_BITS(T, B)                                \
  HELPER B exchangeIf(volatile T* p, B expected, B bits) { \
    return atom_cmpxchg((volatile B*)p, expected, bits);   \
  }
EXCHANGE_BITS(float, uint)
EXCHANGE_BITS(double, ulong)

/// In the word that holds the half, whose other half may change meanwhile.
HELPER ushort exchangeIf(volatile half* p, ushort expected, ushort bits) {
  uint index = (size_t)p / sizeof(half) % 2;
  volatile uint* word = (volatile uint*)(p - index);
  for (uint seen = *word;;) {
    ushort2 halves = as_ushort2(seen);
    if (halves[index] != expected) return halves[index];
    halves[index] = bits;
    uint found = atom_cmpxchg(word, seen, as_uint(halves));
    if (found == seen) return expected;
    seen = found;
  }
}

// `value` is an expression in the old value x and the operand y.
#define UPDATE(T, B, name, value)                                    \
  HELPER T name(volatile T* p, T y) {                                \
    for (B seen = *(volatile B*)p;;) {                               \
      T x = as_##T(seen);                                            \
      B wanted = as_##B((T)(value));                                 \
      B found = wanted == seen ? seen : exchangeIf(p, seen, wanted); \
      if (found == seen) return x;                                   \
      seen = found;                                                  \
    }                                                                \
  }

#define UPDATES(T, B)                 \
  UPDATE(T, B, addInLoop, x + y)      \
  UPDATE(T, B, apply_min, fmin(x, y)) \
  UPDATE(T, B, apply_max, fmax(x, y))
UPDATES(half, ushort)
UPDATES(float, uint)
UPDATES(double, ulong)
UPDATE(half, ushort, exchange, y)

HELPER half apply_add(volatile half* p, half y) {
  if (__oclc_architecture() < 70) return addInLoop(p, y);
  ushort old;
  __asm volatile("atom.add.noftz.f16 %0, [%1], %2;" : "=h"(old) : "l"(p), "h"(as_ushort(y)) : "memory");
  return as_half(old);
}

/// The instruction flushes denormals. Beside an operand so large, no denormal counts, and none can result.
HELPER float apply_add(volatile float* p, float y) {
  return fabs(y) >= 0x1p-100f ? __nvvm_atom_add_gen_f(p, y) : addInLoop(p, y);
}

HELPER double apply_add(volatile double* p, double y) {
  if (__oclc_architecture() < 60) return addInLoop(p, y);
  __asm volatile("atom.add.f64 %0, [%1], %2;" : "=d"(y) : "l"(p), "d"(y) : "memory");
  return y;
}

#define FETCH(SPACE, T, name, access) \
  ORDERED(T, name, (volatile SPACE atomic_##T * p, T value), (p, value), access)

#define ARITHMETIC(SPACE, T)                                           \
  FETCH(SPACE, T, atomic_fetch_add, apply_add((volatile T*)p, value))  \
  FETCH(SPACE, T, atomic_fetch_sub, apply_add((volatile T*)p, -value)) \
  FETCH(SPACE, T, atomic_fetch_min, apply_min((volatile T*)p, value))  \
  FETCH(SPACE, T, atomic_fetch_max, apply_max((volatile T*)p, value))
EACH_WRITABLE_SPACE(ARITHMETIC, half)
EACH_WRITABLE_SPACE(ARITHMETIC, float)
EACH_WRITABLE_SPACE(ARITHMETIC, double)

#define ACCESSES(SPACE, T) \
  LOAD_AND_STORE(SPACE, T) \
  FETCH(SPACE, T, atomic_exchange, exchange((volatile T*)p, value))
EACH_WRITABLE_SPACE(ACCESSES, half)
