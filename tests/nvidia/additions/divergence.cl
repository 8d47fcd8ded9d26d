// The functions for the lanes that are active: first all of 43 work-items, then two sides of a branch.
// RUN: %holds -cl-std=CL3.0 -cl-ext=+cl_khr_subgroups,+cl_khr_subgroup_ballot,+cl_khr_subgroup_shuffle \
// RUN:   -cl-ext=+cl_khr_subgroup_shuffle_relative,+cl_khr_subgroup_non_uniform_vote,+cl_khr_subgroup_rotate \
// RUN:   -cl-ext=+cl_khr_subgroup_non_uniform_arithmetic,+cl_khr_subgroup_clustered_reduce
// CHECK: out: 128 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#include "Inputs/checks.h"

#define VALUE(T, lane) (T)((lane) % 5 == 1 ? -1 : (lane) % 7 == 2 ? 2 : 1)
#define OVER(T, op, identity, lanes)                    \
  ({                                                    \
    T all = identity;                                   \
    for (uint i = 0; i < 32; ++i)                       \
      if ((lanes) >> i & 1) all = op(all, VALUE(T, i)); \
    all;                                                \
  })
#define add(x, y) ((x) + (y))
#define mul(x, y) ((x) * (y))
#define xor(x, y) ((x) ^ (y))
#define and(x, y) ((x) & (y))
#define COMBINES(T, op, identity)                                                                            \
  EXPECT(sub_group_non_uniform_reduce_##op(VALUE(T, lane)) == OVER(T, op, identity, active));                \
  EXPECT(sub_group_non_uniform_scan_inclusive_##op(VALUE(T, lane)) == OVER(T, op, identity, active & upTo)); \
  EXPECT(sub_group_non_uniform_scan_exclusive_##op(VALUE(T, lane)) ==                                        \
         OVER(T, op, identity, active & below));                                                             \
  EXPECT(sub_group_clustered_reduce_##op(VALUE(T, lane), 8) ==                                               \
         OVER(T, op, identity, active & 0xffU << (lane & 24)))

// A failure is told only after the last call, so that telling it splits no warp.
#undef EXPECT
#define EXPECT(condition) (++count, failed = (condition) || failed ? failed : __LINE__)

static void check(global int *out, uint active) {
  const uint lane = item() % 32, below = (1U << lane) - 1, upTo = 2 * below + 1, last = 31 - clz(active);
  int count = 0, failed = 0;
  uint4 votes = sub_group_ballot(lane % 2);
  EXPECT(all(votes == (uint4)(active & 0xaaaaaaaa, 0, 0, 0)));
  EXPECT(sub_group_inverse_ballot(votes) == lane % 2);
  EXPECT(sub_group_ballot_bit_extract((uint4)(0, 4, 0, 0), 34));
  EXPECT(sub_group_ballot_bit_count(votes) == popcount(votes.x));
  EXPECT(sub_group_ballot_inclusive_scan(votes) == popcount(votes.x & upTo));
  EXPECT(sub_group_ballot_exclusive_scan(votes) == popcount(votes.x & below));
  EXPECT(sub_group_ballot_find_lsb(votes) == ctz(votes.x));
  EXPECT(sub_group_ballot_find_msb((uint4)(-1)) == get_sub_group_size() - 1);
  EXPECT(get_sub_group_eq_mask().x == upTo - below && get_sub_group_lt_mask().x == below);
  EXPECT(get_sub_group_le_mask().x == upTo && get_sub_group_gt_mask().x == ~upTo);
  EXPECT(get_sub_group_ge_mask().x == ~below);
  EXPECT(sub_group_elect() == (lane == ctz(active)));
  EXPECT(sub_group_non_uniform_all(active >> lane & 1));
  EXPECT(!sub_group_non_uniform_all(lane != last));
  EXPECT(sub_group_non_uniform_any(lane == last));
  EXPECT(sub_group_non_uniform_all_equal(1.5f));
  EXPECT(!sub_group_non_uniform_all_equal((long)(lane == last) << 32));
  EXPECT(sub_group_broadcast_first(lane + 0.5) == ctz(active) + 0.5);
  EXPECT(sub_group_non_uniform_broadcast((char2)(lane, -lane), last).y == -(int)last);
  EXPECT(sub_group_shuffle((short)-lane, last) == -(int)last);
#define COMES_FROM(from, call) EXPECT((call == (from)) | (uint)(from) > 31 | !(active >> (from) & 1))
  COMES_FROM(lane ^ 3, sub_group_shuffle_xor(lane, 3));
  COMES_FROM(lane - 3, sub_group_shuffle_up(lane, 3));
  COMES_FROM(lane + 3, sub_group_shuffle_down(lane, 3));
  COMES_FROM((lane + 29) % 32, sub_group_rotate(lane, -3));
  COMES_FROM(lane / 4 * 4 + (lane + 3) % 4, sub_group_clustered_rotate(lane, 3, 4));
  EXPECT(sub_group_non_uniform_reduce_logical_and(lane + 1) == 1);
  EXPECT(sub_group_non_uniform_scan_exclusive_logical_and(0) == (lane == ctz(active)));
  EXPECT(sub_group_non_uniform_scan_inclusive_logical_xor(2) == popcount(active & upTo) % 2);
  EXPECT(sub_group_clustered_reduce_logical_or(lane == last, 32) == 1);
  EXPECT(sub_group_clustered_reduce_add(lane, 1) == lane);
  EXPECT(sub_group_clustered_reduce_max(lane, 32) == last);
  EXPECT(sub_group_non_uniform_reduce_or(1U << lane) == active);
  COMBINES(int, add, 0);
  COMBINES(float, add, 0);
  COMBINES(long, mul, 1);
  COMBINES(double, mul, 1);
  COMBINES(uchar, min, UCHAR_MAX);
  COMBINES(short, max, SHRT_MIN);
  COMBINES(uint, xor, 0);
  COMBINES(ulong, and, ULONG_MAX);
  if (item() == 0) out[0] += count;
  if (failed && atomic_cmpxchg(out + 1, 0, failed) == 0) out[2] = item();
}

__attribute__((reqd_work_group_size(43, 1, 1))) kernel void test(global int *out) {
  const uint present = item() < 32 ? 0xffffffff : 0x7ff, chosen = 0x49249249;
  check(out, present);
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (chosen >> item() % 32 & 1) check(out, present & chosen);
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (~chosen >> item() % 32 & 1) check(out, present & ~chosen);
}
