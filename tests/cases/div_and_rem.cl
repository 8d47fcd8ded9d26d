// Quotient and remainder of the same operands.
// RUN: %expect-values
// CHECK: out: 302 1200 1700 2002 5300 4900 4603 4500 10201 8600 7601 6904 15102 12300 10504 9402
kernel void test(global int *out) {
  int id = get_global_id(0);
  int cell = out[id] + id * 37 + 11;
  int width = out[id] + 3 + (id & 3);
  out[id] = (cell / width) * 100 + cell % width;
}
