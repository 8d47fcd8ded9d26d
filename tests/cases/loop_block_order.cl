// Nested counted loops, whose blocks must each follow their dominator in SPIR-V.
// RUN: %expect-values
// CHECK: out: 41857 42645 1793 43541 43649 11669 3585 46357 47489 16533 9473 19477 53377 55189 15361 26389
kernel void test(global int *out) {
  int id = get_global_id(0);
  uint h = out[id] + 1;
  for (int row = 0; row < id + 2; row++)
    for (int col = 0; col < 40; col++) h = h * 31 + (row ^ col);
  out[id] = h & 0xffff;
}
