// User overloads whose names match or begin like built-in functions.
// RUN: %expect-values
// CHECK: out: 1 31 63 97 133 171 211 253 297 343 391 441 493 547 603 661
typedef struct { int lo, hi; } Span;
#define OWN __attribute__((overloadable, noinline))
OWN int length(Span s) { return s.hi - s.lo; }
OWN int dot(int2 a, int2 b) { return a.x * b.x + a.y * b.y + 1; }
OWN int convert_units(int x) { return x * 25; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  Span s = {id, id * id};
  out[id] = length(s) + dot((int2)(id, 2), (int2)(3, id)) + convert_units(id);
}
