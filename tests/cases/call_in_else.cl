// Some work-items of a group take an `else` with a call, while the others are still to read a buffer.
// RUN: %expect-values
// CHECK: out: 9 5 16 17 13 9 20 21 17 13 24 25 21 17 28 29
__attribute__((noinline)) void accumulate(uint* sums) {
  sums[0] += sums[1];
  sums[1] += sums[2];
}
kernel void test(global uint* out) {
  uint id = get_global_id(0), lane = get_local_id(0), value = 0;
  uint sums[4] = {id, 1, 2, 3};
  accumulate(sums);
  if (out[id ^ 1] < lane && out[id ^ 2] + 1 < lane) {
    if (sums[lane] > 1) value = out[id ^ 3] + 10;
  } else if (sums[lane] != 3) {
    accumulate(sums);
  }
  accumulate(sums);
  barrier(CLK_GLOBAL_MEM_FENCE);
  out[id] = value + sums[0];
}
