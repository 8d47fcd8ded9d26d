// The greater of two shorts decides a choice.
// RUN: %expect-values
// CHECK: out: 100 101 102 103 104 105 106 107 8 9 10 11 12 13 14 15

kernel void test(global int* out) {
  const int id = get_global_id(0);
  char bytes[4] = {-3, 0, 5, 127};
  bytes[id % 4] += out[id];
  const uchar raised = convert_uchar_sat(bytes[id / 4]);
  out[id] = select((uchar)(id + 100), (uchar)id, raised);
}
