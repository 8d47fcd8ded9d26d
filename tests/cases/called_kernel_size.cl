// A kernel that another calls is a plain function: its required size binds only its own launches.
// RUN: %expect-values
// CHECK: out: 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
__attribute__((reqd_work_group_size(64, 1, 1))) kernel void inner(global int *out) {
  out[get_global_id(0)] = get_local_size(0);
}
kernel void test(global int *out) { inner(out); }
