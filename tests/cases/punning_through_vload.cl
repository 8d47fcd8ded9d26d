// Memory that vstore writes as floats is read by vload as integers, which NVIDIA's driver lets kernels do.
// UNSUPPORTED: target-spirv
// RUN: %expect-values
// CHECK: out: 127 127 127 127 127 127 127 127 127 127 127 127 127 127 127 127
kernel void test(global int *out) {
  int id = get_global_id(0), zero = out[id];
  uint words[8];
  vstore2((uint2)0, id & 3, words);
  vstore2((float2)1, (id & 3) + zero, (float *)words);
  out[id] = vload2(id & 3, words).x >> 23;
}
