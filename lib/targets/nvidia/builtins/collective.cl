// Reductions and scans of sub-groups and work-groups. A whole warp takes five steps, and a part of one takes a
// step for each lane.

#include "warp.h"

// oclc puts a local variable in its place, which has a ulong for each warp that a group can have.
local void* __oclc_group_memory(void);

#define IS_INTEGER(T) (__builtin_classify_type((T)0) == __builtin_classify_type(0))

// sm_80 reduces 32-bit integers in one instruction. This returns from the function where it can.
#define REDUX(T, instruction)                                                                                \
  if (__oclc_architecture() >= 80 && sizeof(T) <= 4 && IS_INTEGER(T) && cluster == WARP_SIZE) {              \
    int result;                                                                                              \
    if ((T)-1 < 0)                                                                                           \
      __asm volatile("redux.sync." instruction("s") " %0, %1, %2;" : "=r"(result) : "r"((int)x), "r"(mask)); \
    else                                                                                                     \
      __asm volatile("redux.sync." instruction("u") " %0, %1, %2;" : "=r"(result) : "r"((int)x), "r"(mask)); \
    return result;                                                                                           \
  }
#define NAME_add(sign) "add." sign "32"
#define NAME_min(sign) "min." sign "32"
#define NAME_max(sign) "max." sign "32"
#define NAME_and(sign) "and.b32"
#define NAME_or(sign) "or.b32"
#define NAME_xor(sign) "xor.b32"
#define WITH_REDUX(T, op) REDUX(T, NAME_##op)
#define WITHOUT_REDUX(T, op)

// `value` is an expression in x and y.
#define OPERATION(T, op, identity, value, SHORTCUT)                                                     \
  HELPER T combine_##op(T x, T y) { return value; }                                                     \
  /* Each lane has a set of its own that it wants. */                                                   \
  HELPER T gather_##op(uint mask, T x, uint wanted) {                                                   \
    T result = identity;                                                                                \
    wanted &= mask;                                                                                     \
    _Pragma("unroll 1") for (uint rest = mask; rest != 0; rest &= rest - 1) {                           \
      uint from = __builtin_ctz(rest);                                                                  \
      T y = fromLane(mask, x, from);                                                                    \
      if (wanted >> from & 1) result = from == ctz(wanted) ? y : combine_##op(result, y);               \
    }                                                                                                   \
    return result;                                                                                      \
  }                                                                                                     \
  HELPER T reduce_##op(uint mask, T x, uint cluster) {                                                  \
    cluster = min(cluster, (uint)WARP_SIZE);                                                            \
    SHORTCUT(T, op)                                                                                     \
    if (mask != WHOLE_WARP) return gather_##op(mask, x, firstLanes(cluster) << (lane() & -cluster));    \
    for (uint bit = 1; bit < cluster; bit *= 2) x = combine_##op(x, fromMirror(WHOLE_WARP, x, bit));    \
    return x;                                                                                           \
  }                                                                                                     \
  HELPER T inclusive_##op(uint mask, T x) {                                                             \
    if (mask != WHOLE_WARP) return gather_##op(mask, x, lanesUpTo());                                   \
    for (uint distance = 1; distance < WARP_SIZE; distance *= 2) {                                      \
      T y = fromBelow(WHOLE_WARP, x, distance);                                                         \
      if (lane() >= distance) x = combine_##op(y, x);                                                   \
    }                                                                                                   \
    return x;                                                                                           \
  }                                                                                                     \
  HELPER T exclusive_##op(uint mask, T x) {                                                             \
    if (mask != WHOLE_WARP) return gather_##op(mask, x, lanesBelow());                                  \
    T y = fromBelow(WHOLE_WARP, inclusive_##op(WHOLE_WARP, x), 1);                                      \
    return lane() == 0 ? (T)(identity) : y;                                                             \
  }                                                                                                     \
  BUILTIN T sub_group_non_uniform_reduce_##op(T x) { return reduce_##op(activeLanes(), x, WARP_SIZE); } \
  BUILTIN T sub_group_non_uniform_scan_inclusive_##op(T x) { return inclusive_##op(activeLanes(), x); } \
  BUILTIN T sub_group_non_uniform_scan_exclusive_##op(T x) { return exclusive_##op(activeLanes(), x); } \
  BUILTIN T sub_group_clustered_reduce_##op(T x, uint cluster) {                                        \
    return reduce_##op(activeLanes(), x, cluster);                                                      \
  }

#define UNIFORM(T, op, identity, value)                                                  \
  OPERATION(T, op, identity, value, WITH_REDUX)                                          \
  BUILTIN T sub_group_reduce_##op(T x) { return reduce_##op(allLanes(), x, WARP_SIZE); } \
  BUILTIN T sub_group_scan_inclusive_##op(T x) { return inclusive_##op(allLanes(), x); } \
  BUILTIN T sub_group_scan_exclusive_##op(T x) { return exclusive_##op(allLanes(), x); } \
  /* Combines the totals of the first warps. */                                          \
  HELPER T ofWarps_##op(T x, uint count) {                                               \
    local T* totals = __oclc_group_memory();                                             \
    T total = sub_group_reduce_##op(x);                                                  \
    __syncthreads();                                                                     \
    if (lane() == 0) totals[warp()] = total;                                             \
    __syncthreads();                                                                     \
    total = count == 0 ? (T)(identity) : totals[0];                                      \
    for (uint i = 1; i < count; ++i) total = combine_##op(total, totals[i]);             \
    return total;                                                                        \
  }                                                                                      \
  BUILTIN T work_group_reduce_##op(T x) { return ofWarps_##op(x, warpCount()); }         \
  BUILTIN T work_group_scan_inclusive_##op(T x) {                                        \
    T before = ofWarps_##op(x, warp());                                                  \
    T own = sub_group_scan_inclusive_##op(x);                                            \
    return warp() == 0 ? own : combine_##op(before, own);                                \
  }                                                                                      \
  BUILTIN T work_group_scan_exclusive_##op(T x) {                                        \
    T before = ofWarps_##op(x, warp());                                                  \
    T own = sub_group_scan_exclusive_##op(x);                                            \
    return warp() == 0 ? own : lane() == 0 ? before : combine_##op(before, own);         \
  }

// Signed integers wrap here too.
#define WRAPPING(T, x) __builtin_choose_expr(IS_INTEGER(T), (ulong)(x), x)

#define ARITHMETIC(T, least, greatest)                                           \
  UNIFORM(T, add, 0, WRAPPING(T, x) + WRAPPING(T, y))                            \
  UNIFORM(T, min, greatest, min(x, y))                                           \
  UNIFORM(T, max, least, max(x, y))                                              \
  OPERATION(T, mul, 1, WRAPPING(T, x) * WRAPPING(T, y), WITHOUT_REDUX)           \
  BUILTIN T work_group_broadcast(T x, size_t from) {                             \
    local T* shared = __oclc_group_memory();                                     \
    __syncthreads();                                                             \
    if (get_local_linear_id() == from) *shared = x;                              \
    __syncthreads();                                                             \
    return *shared;                                                              \
  }                                                                              \
  BUILTIN T work_group_broadcast(T x, size_t column, size_t row) {               \
    return work_group_broadcast(x, row * get_local_size(0) + column);            \
  }                                                                              \
  BUILTIN T work_group_broadcast(T x, size_t column, size_t row, size_t layer) { \
    return work_group_broadcast(x, column, layer * get_local_size(1) + row);     \
  }
EACH_TYPE(ARITHMETIC)

#define BITWISE(T, least, greatest)        \
  OPERATION(T, and, -1, x & y, WITH_REDUX) \
  OPERATION(T, or, 0, x | y, WITH_REDUX)   \
  OPERATION(T, xor, 0, x ^ y, WITH_REDUX)
EACH_INTEGER(BITWISE)

#define LOGICAL(op)                                                          \
  BUILTIN int sub_group_non_uniform_reduce_logical_##op(int x) {             \
    return sub_group_non_uniform_reduce_##op(x != 0 ? 1 : 0);                \
  }                                                                          \
  BUILTIN int sub_group_non_uniform_scan_inclusive_logical_##op(int x) {     \
    return inclusive_##op(activeLanes(), x != 0 ? 1 : 0);                    \
  }                                                                          \
  BUILTIN int sub_group_non_uniform_scan_exclusive_logical_##op(int x) {     \
    return exclusive_##op(activeLanes(), x != 0 ? 1 : 0) & 1;                \
  }                                                                          \
  BUILTIN int sub_group_clustered_reduce_logical_##op(int x, uint cluster) { \
    return reduce_##op(activeLanes(), x != 0 ? 1 : 0, cluster);              \
  }
LOGICAL(and)
LOGICAL(or)
LOGICAL(xor)

BUILTIN int work_group_all(int vote) { return __nvvm_bar0_and(vote); }
BUILTIN int work_group_any(int vote) { return __nvvm_bar0_or(vote); }
