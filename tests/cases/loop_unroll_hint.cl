// Unroll hints on nested loops with early exits, which are carried into the output as loop controls.
// RUN: %expect-values
// CHECK: out: 0 36303 248 22469 20 29407 6 29772 8089 1258 30930 49 6385 12 23147 13494
kernel void test(global int *out) {
  int id = get_global_id(0);
  uint h = out[id] + id;
  __attribute__((opencl_unroll_hint(1)))
  for (int i = 0; i < id + 3; i++) {
    if (h % 7 == 6) continue;
#pragma unroll 2
    for (int j = 0; j <= i; j++) {
      h = h * 5 + j;
      if (h % 11 == 0) break;
    }
  }
  int k = 0;
#pragma nounroll
  do h ^= h >> 3; while (++k < id);
  out[id] = h & 0xffff;
}
