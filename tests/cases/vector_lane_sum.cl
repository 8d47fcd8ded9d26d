// The four byte lanes of a vector, or-ed and added one by one.
// RUN: %expect-values
// CHECK: out: 7030 15174 15230 31198 31078 63126 63086 63214 63254 127206 127070 127102 127046 127158 127182 127118
kernel void test(global int *out) {
  int id = get_global_id(0);
  uchar4 m = as_uchar4((out[id] + id) * 0x01030507) + (uchar4)(1, 2, 3, 4);
  uchar4 n = m * m;
  uchar seen = m.x | m.y | m.z | m.w;
  uchar total = n.x + n.y + n.z + n.w;
  out[id] = seen * 1000 + total;
}
