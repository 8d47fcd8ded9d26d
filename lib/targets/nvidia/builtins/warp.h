// A sub-group is a warp: 32 work-items in the order of their linear local ids, or fewer at a group's end.
// A `mask` has a bit for each lane that takes part, and all of those must call the function together.
#pragma once

#include "overloads.h"

#define WARP_SIZE 32
#define WHOLE_WARP 0xffffffff

// clang-format off
/// F(type, its least value, its greatest)
#define EACH_INTEGER(F)                                \
  F(char, CHAR_MIN, CHAR_MAX)  F(uchar, 0, UCHAR_MAX)  \
  F(short, SHRT_MIN, SHRT_MAX) F(ushort, 0, USHRT_MAX) \
  F(int, INT_MIN, INT_MAX)     F(uint, 0, UINT_MAX)    \
  F(long, LONG_MIN, LONG_MAX)  F(ulong, 0, ULONG_MAX)
#define EACH_TYPE(F) \
  EACH_INTEGER(F) F(half, -INFINITY, INFINITY) F(float, -INFINITY, INFINITY) F(double, -INFINITY, INFINITY)
// clang-format on

HELPER uint lane(void) { return __nvvm_read_ptx_sreg_laneid(); }
HELPER uint groupSize(void) { return get_local_size(0) * get_local_size(1) * get_local_size(2); }
HELPER uint warpCount(void) { return (groupSize() + WARP_SIZE - 1) / WARP_SIZE; }
HELPER uint warp(void) { return (uint)get_local_linear_id() / WARP_SIZE; }

HELPER uint laneCount(void) {
  uint rest = groupSize() % WARP_SIZE;
  return rest != 0 && warp() == groupSize() / WARP_SIZE ? rest : WARP_SIZE;
}

/// `count` is from 1 to 32.
HELPER uint firstLanes(uint count) { return WHOLE_WARP >> (WARP_SIZE - count); }
HELPER uint lanesBelow(void) { return __nvvm_read_ptx_sreg_lanemask_lt(); }
HELPER uint lanesUpTo(void) { return __nvvm_read_ptx_sreg_lanemask_le(); }
HELPER uint allLanes(void) { return firstLanes(laneCount()); }

HELPER uint activeLanes(void) {
  uint mask;
  __asm volatile("activemask.b32 %0;" : "=r"(mask));
  return mask;
}

HELPER uint ballot(uint mask, int vote) {
  uint votes;
  __asm volatile("{ .reg .pred %%vote; setp.ne.s32 %%vote, %1, 0; vote.sync.ballot.b32 %0, %%vote, %2; }"
                 : "=r"(votes)
                 : "r"(vote), "r"(mask));
  return votes;
}

#define SHUFFLE_AS_WORD(name, T) \
  HELPER T name(uint mask, T x, uint lane) { return name(mask, (uint)x, lane); }

#define SHUFFLE_OF(name, mode, limit)                                                                 \
  HELPER uint name(uint mask, uint x, uint lane) {                                                    \
    __asm volatile("shfl.sync." mode ".b32 %0, %1, %2, " limit ", %3;"                                \
                   : "=r"(x)                                                                          \
                   : "r"(x), "r"(lane), "r"(mask));                                                   \
    return x;                                                                                         \
  }                                                                                                   \
  SHUFFLE_AS_WORD(name, char)                                                                         \
  SHUFFLE_AS_WORD(name, uchar)                                                                        \
  SHUFFLE_AS_WORD(name, short)                                                                        \
  SHUFFLE_AS_WORD(name, ushort)                                                                       \
  SHUFFLE_AS_WORD(name, int)                                                                          \
  HELPER ulong name(uint mask, ulong x, uint lane) {                                                  \
    uint low = name(mask, (uint)x, lane);                                                             \
    return (ulong)name(mask, (uint)(x >> 32), lane) << 32 | low;                                      \
  }                                                                                                   \
  HELPER long name(uint mask, long x, uint lane) { return name(mask, (ulong)x, lane); }               \
  HELPER half name(uint mask, half x, uint lane) { return as_half(name(mask, as_ushort(x), lane)); }  \
  HELPER float name(uint mask, float x, uint lane) { return as_float(name(mask, as_uint(x), lane)); } \
  HELPER double name(uint mask, double x, uint lane) { return as_double(name(mask, as_ulong(x), lane)); }

SHUFFLE_OF(fromLane, "idx", "31")
SHUFFLE_OF(fromMirror, "bfly", "31")
SHUFFLE_OF(fromBelow, "up", "0")
SHUFFLE_OF(fromAbove, "down", "31")
