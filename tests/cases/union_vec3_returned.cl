// A union of a float3 and a struct that uses the fourth lane is returned by value.
// RUN: %expect-values
// CHECK: out: 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115
typedef union { float3 position; struct { float x, y, z; int index; } parts; } Point;
Point make(int n) { Point p; p.parts.x = p.parts.y = p.parts.z = n; p.parts.index = n + 100; return p; }
kernel void test(global int *out) { out[get_global_id(0)] = make(get_global_id(0)).parts.index; }
