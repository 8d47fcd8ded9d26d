// Sub-groups' queries, votes, ballots and shuffles. The functions of cl_khr_subgroups are called by the whole
// sub-group, and wait for it. Those of the later extensions are among the lanes that are active.

#include "warp.h"

BUILTIN uint get_sub_group_size(void) { return laneCount(); }
BUILTIN uint get_max_sub_group_size(void) { return WARP_SIZE; }
BUILTIN uint get_num_sub_groups(void) { return warpCount(); }
BUILTIN uint get_enqueued_num_sub_groups(void) { return warpCount(); }
BUILTIN uint get_sub_group_id(void) { return warp(); }
BUILTIN uint get_sub_group_local_id(void) { return lane(); }

BUILTIN void sub_group_barrier(cl_mem_fence_flags flags) {
  __asm volatile("bar.warp.sync %0;" : : "r"(allLanes()) : "memory");
}

BUILTIN void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope) {
  if (scope != __OPENCL_MEMORY_SCOPE_SUB_GROUP) atomic_work_item_fence(flags, memory_order_acq_rel, scope);
  sub_group_barrier(flags);
}

BUILTIN int sub_group_all(int vote) { return ballot(allLanes(), !vote) == 0; }
BUILTIN int sub_group_any(int vote) { return ballot(allLanes(), vote) != 0; }
BUILTIN int sub_group_non_uniform_all(int vote) { return ballot(activeLanes(), !vote) == 0; }
BUILTIN int sub_group_non_uniform_any(int vote) { return ballot(activeLanes(), vote) != 0; }
BUILTIN int sub_group_elect(void) { return (activeLanes() & lanesBelow()) == 0; }

HELPER uint4 asBallot(uint mask) { return (uint4)(mask, 0, 0, 0); }

BUILTIN uint4 sub_group_ballot(int vote) { return asBallot(ballot(activeLanes(), vote)); }
BUILTIN int sub_group_inverse_ballot(uint4 votes) { return votes.x >> lane() & 1; }
BUILTIN int sub_group_ballot_bit_extract(uint4 votes, uint index) { return votes[index / 32 % 4] >> index & 1; }
BUILTIN uint sub_group_ballot_bit_count(uint4 votes) { return popcount(votes.x & allLanes()); }
BUILTIN uint sub_group_ballot_inclusive_scan(uint4 votes) { return popcount(votes.x & lanesUpTo()); }
BUILTIN uint sub_group_ballot_exclusive_scan(uint4 votes) { return popcount(votes.x & lanesBelow()); }
BUILTIN uint sub_group_ballot_find_lsb(uint4 votes) { return ctz(votes.x & allLanes()); }
BUILTIN uint sub_group_ballot_find_msb(uint4 votes) { return 31 - clz(votes.x & allLanes()); }
BUILTIN uint4 get_sub_group_eq_mask(void) { return asBallot(1U << lane()); }
BUILTIN uint4 get_sub_group_lt_mask(void) { return asBallot(lanesBelow()); }
BUILTIN uint4 get_sub_group_le_mask(void) { return asBallot(lanesUpTo()); }
BUILTIN uint4 get_sub_group_gt_mask(void) { return asBallot(~lanesUpTo()); }
BUILTIN uint4 get_sub_group_ge_mask(void) { return asBallot(~lanesBelow()); }

#define BROADCAST_VECTOR(N, L, low, H, high, T, name) \
  BUILTIN T##N name(T##N x, uint from) {              \
    T##L lower = name(x.low, from);                   \
    return (T##N)(lower, name(x.high, from));         \
  }

#define EXCHANGES(T, least, greatest)                                                                    \
  BUILTIN T sub_group_broadcast(T x, uint from) { return fromLane(allLanes(), x, from); }                \
  BUILTIN T sub_group_non_uniform_broadcast(T x, uint from) { return fromLane(activeLanes(), x, from); } \
  EACH_WIDTH(BROADCAST_VECTOR, T, sub_group_broadcast)                                                   \
  EACH_WIDTH(BROADCAST_VECTOR, T, sub_group_non_uniform_broadcast)                                       \
  BUILTIN T sub_group_broadcast_first(T x) {                                                             \
    uint mask = activeLanes();                                                                           \
    return fromLane(mask, x, ctz(mask));                                                                 \
  }                                                                                                      \
  BUILTIN int sub_group_non_uniform_all_equal(T x) {                                                     \
    uint mask = activeLanes();                                                                           \
    return ballot(mask, x != fromLane(mask, x, ctz(mask))) == 0;                                         \
  }                                                                                                      \
  BUILTIN T sub_group_shuffle(T x, uint from) { return fromLane(activeLanes(), x, from); }               \
  BUILTIN T sub_group_shuffle_xor(T x, uint bits) { return fromMirror(activeLanes(), x, bits); }         \
  BUILTIN T sub_group_shuffle_up(T x, uint distance) { return fromBelow(activeLanes(), x, distance); }   \
  BUILTIN T sub_group_shuffle_down(T x, uint distance) { return fromAbove(activeLanes(), x, distance); } \
  BUILTIN T sub_group_clustered_rotate(T x, int distance, uint cluster) {                                \
    return fromLane(activeLanes(), x, (lane() & -cluster) + (lane() + distance & cluster - 1));          \
  }                                                                                                      \
  BUILTIN T sub_group_rotate(T x, int distance) { return sub_group_clustered_rotate(x, distance, WARP_SIZE); }

EACH_TYPE(EXCHANGES)
