// Stores of half values, which the hardware rounds in every mode. libclc has the loads.

#include "overloads.h"

#define ROUND(mode, instruction)                                        \
  HELPER ushort toHalf##mode(float x) {                                 \
    ushort bits;                                                        \
    __asm("cvt." instruction ".f16.f32 %0, %1;" : "=h"(bits) : "f"(x)); \
    return bits;                                                        \
  }                                                                     \
  HELPER ushort toHalf##mode(double x) {                                \
    ushort bits;                                                        \
    __asm("cvt." instruction ".f16.f64 %0, %1;" : "=h"(bits) : "d"(x)); \
    return bits;                                                        \
  }

// An aligned vector of three takes the room of four.
#define STORE_VECTOR(N, L, low, H, high, SPACE, T, mode)                     \
  BUILTIN void vstore_half##N##mode(T##N x, size_t offset, SPACE half* p) {  \
    vstore_half##L##mode(x.low, 0, p + offset * N);                          \
    vstore_half##H##mode(x.high, 0, p + offset * N + (N + 1) / 2);           \
  }                                                                          \
  BUILTIN void vstorea_half##N##mode(T##N x, size_t offset, SPACE half* p) { \
    vstore_half##N##mode(x, 0, p + offset * vec_step(x));                    \
  }

#define STORE(SPACE, T, mode)                                                                             \
  BUILTIN void vstore_half##mode(T x, size_t offset, SPACE half* p) {                                     \
    ((SPACE Bits*)p)[offset] = toHalf##mode(x);                                                           \
  }                                                                                                       \
  BUILTIN void vstorea_half##mode(T x, size_t offset, SPACE half* p) { vstore_half##mode(x, offset, p); } \
  EACH_WIDTH(STORE_VECTOR, SPACE, T, mode)

#define STORES(mode, instruction)         \
  ROUND(mode, instruction)                \
  EACH_WRITABLE_SPACE(STORE, float, mode) \
  EACH_WRITABLE_SPACE(STORE, double, mode)

typedef ushort __attribute__((may_alias)) Bits;

STORES(, "rn")
STORES(_rte, "rn")
STORES(_rtz, "rz")
STORES(_rtp, "rp")
STORES(_rtn, "rm")
