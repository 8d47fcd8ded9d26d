// Queues, events and reservations can be null, and be compared with null. There is no default queue.
// REQUIRES: on-intel-cpu || on-amd
// RUN: %expect-values -cl-std=CL2.0
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
__attribute__((noinline)) bool isNull(queue_t queue) { return queue == CLK_NULL_QUEUE; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  clk_event_t event = CLK_NULL_EVENT;
  queue_t queue = CLK_NULL_QUEUE;
  if (out[id]) event = create_user_event(), queue = get_default_queue();
  out[id] = isNull(queue) && isNull(CLK_NULL_QUEUE) && event == CLK_NULL_EVENT && !is_valid_reserve_id(CLK_NULL_RESERVE_ID);
}
