// One kernel called from another as an ordinary function, and kept from being inlined.
// RUN: %expect-values
// CHECK: out: 5 7 9 11 13 15 17 19 21 23 25 27 29 31 33 35
__attribute__((noinline)) kernel void add_to(global int *cells, int amount) {
  cells[get_global_id(0)] += amount;
}
kernel void test(global int *out) {
  add_to(out, 5);
  add_to(out, get_global_id(0) * 2);
}
