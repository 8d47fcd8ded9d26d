// Division of a long by 256 that rounds toward zero, written without a branch.
// RUN: %expect-values
// CHECK: out: -3 -2 -2 -1 -1 -1 0 0 0 0 0 1 1 1 2 2
kernel void test(global int *out) {
  int id = get_global_id(0);
  long r = as_long((int2)(out[id] + 100 * id - 800, out[id] - (id < 8)));
  out[id] = (r + ((r >> 63) & 255)) >> 8;
}
