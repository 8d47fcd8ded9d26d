// A helper marked only `inline`, for which C99 rules emit no body when the call is not inlined.
// RUN: %expect-values
// CHECK: out: 2 5 8 11 14 17 20 23 26 29 32 35 38 41 44 47
inline int triple_plus(int x, int y) { return 3 * x + y; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  out[id] = triple_plus(id, 2);
}
