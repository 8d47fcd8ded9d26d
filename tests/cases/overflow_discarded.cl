// A signed sum that overflows and is then discarded does no harm from source, in a loop or outside one.
// RUN: %expect-values
// CHECK: out: 0 111 111 111 111 111 111 111 111 111 111 111 111 111 111 111
int successor(int x) { return x + 1; }
kernel void test(global int *out) {
  int id = get_global_id(0), x = out[id] + INT_MAX - id;
  int next = successor(x), further = x + 1, rounds = 0;
  for (int i = x, left = 1; left > 0 && i <= x; i++, left--) rounds += i != INT_MAX;
  out[id] = (x == INT_MAX ? 0 : next > 0) + 10 * (x != INT_MAX && further > 0) + 100 * rounds;
}
