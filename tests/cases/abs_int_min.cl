// abs returns an unsigned type, so abs(INT_MIN) is 2^31.
// RUN: %expect-values
// CHECK: out: 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607 8388607
kernel void test(global int *out) {
  int id = get_global_id(0);
  int a = out[id] + INT_MIN + id;
  out[id] = min(abs(a), (uint)INT_MAX) >> 8;
}
