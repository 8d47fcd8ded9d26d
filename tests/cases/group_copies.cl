// A group's copies move each element, in both directions and with strides. Three lanes move as four.
// RUN: %expect-values
// CHECK: out: 4 3 2 1 14 13 12 11 24 23 22 21 34 33 32 31
kernel void test(global int* out) {
  local char bytes[16];
  local short shorts[4];
  local int4 wide[1];
  local int ints[4];
  global int* own = out + 4 * get_group_id(0);
  int lane = get_local_id(0);
  int first = 10 * get_group_id(0) + 1;
  own[lane] = first + lane;
  barrier(CLK_GLOBAL_MEM_FENCE);

  event_t events[2];
  events[0] = async_work_group_copy(bytes, (global char*)own, 16, 0);
  events[0] = async_work_group_strided_copy(shorts, (global short*)own, 4, 2, events[0]);
  events[1] = async_work_group_copy((local float3*)wide, (global float3*)own, 1, 0);
  wait_group_events(2, events);
  int mirrored = 3 - lane;
  // The evens, then the odds.
  ints[lane / 2 + lane % 2 * 2] = bytes[4 * mirrored] + shorts[mirrored] - ((local int*)wide)[mirrored];
  barrier(CLK_LOCAL_MEM_FENCE);

  events[0] = async_work_group_strided_copy(own, ints, 2, 2, 0);
  events[1] = async_work_group_strided_copy(own + 1, ints + 2, 2, 2, 0);
  wait_group_events(2, events);
}
