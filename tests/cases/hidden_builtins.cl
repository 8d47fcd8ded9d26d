// The user's overloads of built-in names leave the built-in ones callable, also from within themselves.
// RUN: %expect-values
// CHECK: out: 12103 11108 10113 9119 8125 7131 6137 7143 8149 9155 10161 11167 12173 13179 14185 15191
typedef struct { float2 from, to; } Segment;
float __attribute__((overloadable)) length(Segment s) { return length(s.to - s.from); }
int __attribute__((overloadable)) max(int a, int b, int c) { return max(max(a, b), c); }
static int __spirv_helper(int x) { return x + 1; }
static float sqrtf(float x) { return x + 100.0f; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  Segment s = {(float2)(0.0f), (float2)(3.0f, 4.0f) * (float)id};
  out[id] = (int)rint(length(s) + sqrtf(0.0f)) + 1000 * max(id, 5, 12 - id) + __spirv_helper(max(id, 2));
}
