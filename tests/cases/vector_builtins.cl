// The compiler's element-wise and reducing built-ins.
// RUN: %expect-values
// CHECK: out: 613296773 -1130053482 -971202769 991627651 386566953 -1711692367 -1958576480 -692464958 -734924356 613499572 400859728 -836516720 1779641082 -2094029294 1671326412 -1247318836
kernel void test(global int *out) {
  int id = get_global_id(0);
  int4 v = (int4)(out[id] + id - 8, id * id, -3 * id, 7);
  uchar8 bytes = (uchar8)(1, 40, 90, 140, 200, 250, 3, 4) + (uchar)id;
  int4 clamped = __builtin_elementwise_add_sat(v * 9000000, (int4)1900000000);
  uchar8 floored = __builtin_elementwise_sub_sat(bytes, (uchar8)100);
  float4 f = __builtin_elementwise_floor(convert_float4(v) / 4.0f);
  uint h = __builtin_reduce_add(v) + 3 * __builtin_reduce_max(v) + 5 * __builtin_reduce_min(bytes) + __builtin_reduce_xor(clamped);
  h = h * 31 + __builtin_reduce_or(floored) + __builtin_reduce_mul(__builtin_elementwise_abs(v) | 1);
  out[id] = h + (int)__builtin_reduce_max(__builtin_elementwise_min(f, (float4)9.0f));
}
