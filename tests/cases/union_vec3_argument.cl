// A point keeps an index in the fourth lane, and goes by value to a function that is not inlined.
// Rusticl loses the bytes of a union that another member pads.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// CHECK: out: 100 201 302 403 104 205 306 407 108 209 310 411 112 213 314 415
typedef union { float3 position; int lanes[4]; } Point;
__attribute__((noinline)) int lane(Point p, int k) { return p.lanes[k]; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  Point p;
  for (int i = 0; i < 4; i++) p.lanes[i] = 100 * (i + 1) + id;
  out[id] = lane(p, id & 3);
}
