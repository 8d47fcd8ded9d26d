// A comparator that returns -1, 0 or 1.
// RUN: %expect-values
// CHECK: out: -9 -9 -9 -9 -11 -11 -11 -1 9 9 10 11 11 11 11 11
static int order(int a, int b) { return a < b ? -1 : a > b; }
static int order_unsigned(uint a, uint b) { return (a > b) - (a < b); }
kernel void test(global int *out) {
  int id = get_global_id(0);
  int v = out[id] + id - 4;
  out[id] = 10 * order(v, out[id] + 3) + order_unsigned(v, out[id] + 6);
}
