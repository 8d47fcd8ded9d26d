// The two sides of a branch have other lanes, though they read the same.
// RUN: %holds -cl-ext=+cl_khr_subgroups,+cl_khr_subgroup_ballot
// CHECK: out: 0 0 0 3 3 3 3 3 7 7 7 248 248 248 248 248

__attribute__((noinline)) static int lanes(void) { return sub_group_ballot(1).x; }

__attribute__((reqd_work_group_size(8, 1, 1))) kernel void test(global int *out) {
  const int id = get_local_id(0);
  if (id < 3) {
    out[id] = sub_group_broadcast_first(id);
    out[8 + id] = lanes();
  } else {
    out[id] = sub_group_broadcast_first(id);
    out[8 + id] = lanes();
  }
}
