// A switch on the two low bits of a value. For GPUs, LLVM narrows it to an integer of 2 bits.
// RUN: %expect-values
// CHECK: out: 1 50 -2 48 29 16 -6 112 57 10 -10 176 85 7 -14 240
kernel void test(global int *out) {
  int id = get_global_id(0);
  int v = out[id] + id;
  switch (v & 3) {
    case 0: v = v * 7 + 1; break;
    case 1: v = 100 / (v + 1); break;
    case 2: v = -v; break;
    case 3: v = v << 4; break;
  }
  out[id] = v;
}
