// Steps, orderings, conversions and switches on booleans.
// RUN: %expect-values -cl-std=CLC++2021 -w
// CHECK: out: 21001 11 20110 101 21001 11 20110 101 21001 11 20110 101 21001 11 20110 101
enum class Flag : bool { No, Yes };
kernel void test(global int *out) {
  int id = get_global_id(0);
  Flag a = Flag(id & 1), b = Flag(id >> 1 & 1);
  int chosen = 0;
  switch (a) {
    case Flag::No: chosen = 2; break;
    case Flag::Yes: break;
  }
  out[id] = (a >= b) + 10 * (a != b) + 100 * (b > Flag::No) + 1000 * (int)(float)(id % 4 < 1) + 10000 * chosen;
}
