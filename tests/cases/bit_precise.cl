// Integers of any width, in arithmetic, in memory and as arguments.
// RUN: %expect-values
// CHECK: out: 1 314360797 1925176007 1960543254 910709850 2064725926 475770771 1380412962 1761389396 -6 -1614831768 0 828815485 1957113563 -88246535 1366310160
typedef _BitInt(5) s5;
typedef unsigned _BitInt(24) u24;
typedef _BitInt(40) s40;
typedef _BitInt(100) s100;
__attribute__((noinline)) s100 widened(s5 a, u24 b, s40 c) { return (s100)a * (s100)b * (s100)c * (s100)c; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  u24 cells[4] = {1, 0xffffff, 0x800000, 77};
  cells[id & 3] += (u24)(id * 0x123457);
  s5 small = (s5)(out[id] + id * 3);
  s40 middle = (s40)(id - 9) * (s40)100000007 / (s40)(small | (s5)1) % (s40)99991;
  s100 large = widened(small >> 1, cells[(id + 1) & 3] + cells[id & 3], middle);
  out[id] = (int)large ^ (int)(large >> 40) ^ (int)(float)small ^ (cells[1] > cells[2]);
}
