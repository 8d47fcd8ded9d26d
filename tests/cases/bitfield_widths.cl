// Fields of 24 to 56 bits are stored without their neighbours, and read from a table.
// RUN: %expect-values
// CHECK: out: 25 30 35 40 45 50 55 60 65 70 75 80 85 90 95 100
#pragma OPENCL EXTENSION __cl_clang_bitfields : enable
#define RECORD(bits) struct { ulong field : bits; uchar next; }
#define TRY(bits) ({ volatile RECORD(bits) r; r.next = 3; r.field = ~0UL - id; r.next + (uchar)~r.field; })
constant RECORD(24) table[2] = {{0xabcdef, 1}, {0x123456, 13}};
kernel void test(global int *out) {
  int id = get_global_id(0);
  out[id] = TRY(24) + TRY(40) + TRY(48) + TRY(56) + table[out[id] + 1].next + id * (table[out[id]].field == 0xabcdef);
}
