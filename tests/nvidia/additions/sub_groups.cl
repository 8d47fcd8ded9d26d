// The functions that a whole sub-group or work-group calls, against plain loops. The 75 work-items, in three
// dimensions, are two whole warps and a part of one.
// RUN: %holds -cl-std=CL3.0 -cl-ext=+cl_khr_subgroups,+cl_khr_subgroup_extended_types,+cl_khr_fp16
// CHECK: out: 112 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "Inputs/checks.h"

#define VALUE(T, i) (T)((int)((i) * 7 % 11) - 5)
#define add(x, y) ((x) + (y))
#define OVER(T, op, identity, begin, end)                          \
  ({                                                               \
    T all = identity;                                              \
    for (uint i = begin; i < end; ++i) all = op(all, VALUE(T, i)); \
    all;                                                           \
  })
#define COMBINES(group, T, op, identity, first, end)                                         \
  EXPECT(group##_reduce_##op(VALUE(T, id)) == OVER(T, op, identity, first, end));            \
  EXPECT(group##_scan_inclusive_##op(VALUE(T, id)) == OVER(T, op, identity, first, id + 1)); \
  EXPECT(group##_scan_exclusive_##op(VALUE(T, id)) == OVER(T, op, identity, first, id))
#define OF_TYPE(group, T, least, greatest, first, end) \
  COMBINES(group, T, add, 0, first, end);              \
  COMBINES(group, T, min, greatest, first, end);       \
  COMBINES(group, T, max, least, first, end);          \
  EXPECT(group##_broadcast(VALUE(T, id), 9) == VALUE(T, first + 9))

__attribute__((reqd_work_group_size(5, 5, 3))) kernel void test(global int *out) {
  const uint id = item(), first = id / 32 * 32, end = min(first + 32, 75U);
  EXPECT(get_sub_group_local_id() == id - first && get_sub_group_id() == id / 32);
  EXPECT(get_sub_group_size() == end - first && get_max_sub_group_size() == 32);
  EXPECT(get_num_sub_groups() == 3 && get_enqueued_num_sub_groups() == 3);
  EXPECT(sub_group_all(id != 70) == (first < 64));
  EXPECT(sub_group_any(id == 40) == (first == 32));
  EXPECT(all(sub_group_broadcast((long3)(id, -1, 1L << 40), 2) == (long3)(first + 2, -1, 1L << 40)));

  OF_TYPE(sub_group, char, CHAR_MIN, CHAR_MAX, first, end);
  OF_TYPE(sub_group, ushort, 0, USHRT_MAX, first, end);
  OF_TYPE(sub_group, int, INT_MIN, INT_MAX, first, end);
  OF_TYPE(sub_group, uint, 0, UINT_MAX, first, end);
  OF_TYPE(sub_group, long, LONG_MIN, LONG_MAX, first, end);
  OF_TYPE(sub_group, half, -INFINITY, INFINITY, first, end);
  OF_TYPE(sub_group, double, -INFINITY, INFINITY, first, end);

  local uint passed[75];
  passed[id] = id;
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  EXPECT(passed[end - 1] == end - 1);

  OF_TYPE(work_group, int, INT_MIN, INT_MAX, 0, 75);
  OF_TYPE(work_group, ulong, 0, ULONG_MAX, 0, 75);
  OF_TYPE(work_group, float, -INFINITY, INFINITY, 0, 75);
  EXPECT(work_group_broadcast(id, 1, 2, 2) == 61);
  EXPECT(work_group_all(id < 75));
  EXPECT(!work_group_all(id < 74));
  EXPECT(work_group_any(id == 74));
  EXPECT(!work_group_any(id == 75));
}
