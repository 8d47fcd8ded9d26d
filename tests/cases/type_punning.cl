// Strict aliasing forbids writing uints through a ulong pointer, but kernels do it and NVIDIA's driver lets them.
// RUN: %expect-values
// CHECK: out: 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
kernel void test(global int *out) {
  int id = get_global_id(0), zero = out[id];
  uint words[8];
  for (int i = 0; i < 8; i++) words[i] = 0;
  words[id & 6] = 1;
  ((ulong *)words)[(id & 6) / 2 + zero] = 5;
  out[id] = words[id & 6];
}
