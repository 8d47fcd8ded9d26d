// a * b + c is fused in one expression, as these runtimes do for source, and never across two. The square of
// 1 + 2^-12 ends in a bit that only the fused form keeps.
// UNSUPPORTED: target-ptx
// Rusticl on llvmpipe never fuses.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// CHECK: out: 11110 11110 11110 11110 11110 11110 11110 11110 11110 11110 11110 11110 11110 11110 11110 11110
static int keptBit(float difference) { return difference * 0x1p24f; }

kernel void test(global int *out) {
  int id = get_global_id(0);
  float x = out[id] + 0x1.001p0f, c = -0x1.002p0f;
  float3 three = x;
  float16 sixteen = x, carried = c;
  for (int i = 0; i <= out[id]; i++) carried = sixteen * sixteen + carried;
  double wide = out[id] + 0x1.0000002p0;
  float square = x * x;
  out[id] = 10000 * keptBit(x * x + c) + 1000 * keptBit((three * three + c).z) + 100 * keptBit(carried.sf) +
            10 * (int)((wide * wide - 0x1.0000004p0) * 0x1p54) + keptBit(square + c);
}
