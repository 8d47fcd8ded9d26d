// Loops that fill and shift arrays by a length known only at run time. For GPUs they become memset and memmove.
// RUN: %expect-values
// CHECK: out: 5262 12319 5262 42455 12955 2524 49833 48674 9128 16281 52452 45965 22133 28694 17535 18264
kernel void test(global int *out) {
  int id = get_global_id(0);
  int n = out[id] + id;
  int cells[20];
  for (int i = 0; i < 20; i++) cells[i] = i * 3;
  for (int i = 0; i < n; i++) cells[i] = cells[i + 1];
  for (int i = 0; i < n / 2; i++) cells[i] = -1;
  uint h = 0;
#pragma unroll
  for (int i = 0; i < 20; i++) h = h * 3 + cells[i];
  out[id] = h & 0xffff;
}
