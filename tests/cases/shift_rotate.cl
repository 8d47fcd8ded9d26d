// Rotates and funnel shifts written with shifts and ors, on 8, 32 and 64 bits and on a vector.
// RUN: %expect-values
// CHECK: out: 1573513734 744240991 575335819 -1301675916 -591811712 -1468946555 1764523006 -313113191 -640179685 1395142905 2103496199 549853373 -1259721607 1103840876 -1468017417 -289665232
static uint roll(uint x, uint n) { return (x << (n & 31)) | (x >> (-n & 31)); }
static ulong roll_right(ulong x, uint n) { return (x >> (n & 63)) | (x << (-n & 63)); }
kernel void test(global int *out) {
  uint id = get_global_id(0);
  uint x = out[id] + 0x9e3779b9u * (id + 1);
  uint2 pair = (uint2)(x, ~x * 3);
  pair = (pair << 7) | (pair >> 25);
  uchar small = x;
  small = (small << 3) | (small >> 5);
  uint joined = (x << 12) | (pair.y >> 20);
  out[id] = (roll(x, id * 4) ^ (uint)roll_right(x * 0x100000001bUL, id * 5) ^ pair.x ^ joined) + small;
}
