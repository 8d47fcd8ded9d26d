// Helpers that are kept from being inlined still know their work-item and its group, also through others.
// RUN: %expect-values
// CHECK: out: 140 141 142 143 144 145 146 147 148 149 150 151 152 153 154 155
#define CALLED __attribute__((noinline))
CALLED int id() { return get_global_id(0); }
CALLED int shape() { return 100 * get_work_dim() + 10 * get_local_size(0); }
CALLED int both() { return id() + shape(); }
CALLED int copied(local int* tile, global int* from) {
  event_t done = async_work_group_copy(tile, from, 4, 0);
  wait_group_events(1, &done);
  return tile[3];
}
kernel void test(global int* out) {
  local int tile[4];
  int zero = copied(tile, out + 4 * get_group_id(0));
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[get_global_id(0)] = both() + zero;
}
