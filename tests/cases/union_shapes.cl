// Unions keep every byte when they are nested, returned in arrays, or begin with a bit-field.
// Rusticl loses the bytes of a union that another member pads.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// CHECK: out: 600 603 606 609 612 615 618 621 624 627 630 633 636 639 642 645
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
typedef union { uint low : 24; uchar bytes[4]; } Small;
typedef struct { char tag; union { uchar3 color; uchar bytes[4]; } each[2]; } Outer;
typedef union { struct { char c; double d; } wide; Small small[4]; } Deep;
#define CALLED __attribute__((noinline))
CALLED Small small(int n) { Small s; s.low = 0; s.bytes[3] = n; return s; }
CALLED Outer outer(int n) { Outer o = {0}; o.each[1].bytes[3] = n; return o; }
CALLED Deep deep(Small s) { Deep d = {0}; d.small[1] = s; return d; }
CALLED int last(Deep d) { return d.small[1].bytes[3]; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  out[id] = small(id + 200).bytes[3] + outer(id + 200).each[1].bytes[3] + last(deep(small(id + 200)));
}
