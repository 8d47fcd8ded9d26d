// A constant table of float3, indexed at run time.
// RUN: %expect-values
// CHECK: out: 123 456 789 314 123 456 789 314 123 456 789 314 123 456 789 314
constant float3 colors[4] = {(float3)(1, 2, 3), (float3)(4, 5, 6), (float3)(7, 8, 9), (float3)(3, 1, 4)};
kernel void test(global int *out) {
  int id = get_global_id(0);
  float3 c = colors[id & 3];
  out[id] = (int)(c.x * 100 + c.y * 10 + c.z);
}
