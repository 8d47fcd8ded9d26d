// Intel's shuffles, block reads and writes, and the functions that Khronos' extensions also have.
// REQUIRES: on-intel-cpu
// RUN: %expect-values -cl-ext=+cl_intel_subgroups,+cl_intel_subgroups_short,+cl_intel_required_subgroup_size
// CHECK: out: 232300 233211 230123 231036 232300 233211 230123 231036 232300 233211 230123 231036 232300 233211 230123 231036
kernel __attribute__((intel_reqd_sub_group_size(4))) void test(global int* out) {
  uint id = get_sub_group_local_id();
  global uint* block = (global uint*)out + 4 * get_group_id(0);
  intel_sub_group_block_write(block, id);
  sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
  uint own = intel_sub_group_block_read(block);
  int digits = intel_sub_group_broadcast((short)own, 2);
  digits = 10 * digits + intel_sub_group_reduce_max((short)own);
  digits = 10 * digits + intel_sub_group_shuffle_xor(own, 2);
  digits = 10 * digits + intel_sub_group_shuffle(own, 3 - id);
  digits = 10 * digits + own;
  digits = 10 * digits + sub_group_scan_inclusive_add(own);
  sub_group_barrier(CLK_GLOBAL_MEM_FENCE);
  out[get_global_id(0)] = digits;
}
