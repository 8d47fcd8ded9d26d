// A union is returned by value. Its second member uses bytes that are padding in the first.
// RUN: %expect-values
// CHECK: out: 0 1001 2002 3003 4 1005 2006 3007 8 1009 2010 3011 12 1013 2014 3015
typedef union { struct { uchar kind; int size; } header; ushort words[4]; } Packet;
Packet make(int n) {
  Packet p;
  for (int i = 0; i < 4; i++) p.words[i] = 1000 * i + n;
  return p;
}
kernel void test(global int *out) {
  int id = get_global_id(0);
  Packet p = make(id);
  out[id] = p.words[id & 3];
}
