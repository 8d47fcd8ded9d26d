// A private array of int3 with constant initializers, as in a list of neighbours.
// RUN: %expect-values
// CHECK: out: 123 456 789 123 456 789 123 456 789 123 456 789 123 456 789 123
kernel void test(global int *out) {
  int id = get_global_id(0);
  int3 step[3] = {(int3)(1, 2, 3), (int3)(4, 5, 6), (int3)(7, 8, 9)};
  int3 s = step[id % 3];
  out[id] = s.x * 100 + s.y * 10 + s.z;
}
