// 'long long' has 128 bits in OpenCL C, so a literal that ends in LL brings in an integer that SPIR-V lacks.
// RUN: %expect-values
// CHECK: out: -1676181004 557575520 1106671206 189678755 1131332117 943717257 1646522813 2022213161 -505297392 -1664752497 1555454651 -1327138034 -229817621 1485076745 -911961680 1284335084
constant unsigned long long table[2] = {(unsigned long long)3 << 100, 77};
typedef struct { char tag; long long wide; short tail; } Boxed;
__attribute__((noinline)) long long scaled(Boxed* box, long long by) { return box->wide * by + box->tail; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  ulong x = (out[id] + id + 1) * 0x9e3779b97f4a7c15ULL;
  unsigned long long square = (unsigned long long)x * x + table[id & 1];
  Boxed box = {1, -(long long)(square >> 9), 5};
  long long mixed = scaled(&box, id - 7) >> (id * 8 + 1);
  mixed ^= square << (id * 7);
  int order = (mixed < box.wide) + 2 * (square > table[0]) + 4 * (mixed == 0);
  switch (square >> 126) {
    case 0: order += 8; break;
    case 3: order += 16; break;
  }
  out[id] = (int)(mixed >> 64) ^ (int)(mixed >> 96) ^ (int)mixed ^ order;
}
