// Sparse switch cases that jump straight to the join block, so one block precedes it several times.
// RUN: %expect-values
// CHECK: out: 5000 2500 4 250 294 192 135 49 76 60 49 40 144 29 25 22
kernel void test(global int *out) {
  int id = get_global_id(0);
  int v = out[id] + id * id;
  switch (v) {
    case 4: case 49: case 144: break;
    case 9: v = 1000 / (id + 1); break;
    default: v = 5000 / (v + 1);
  }
  out[id] = v;
}
