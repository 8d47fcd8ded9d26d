// Each function of Arm's extensions for integer dot products.
// REQUIRES: target-spirv
// RUN: %expect-values -cl-ext=+cl_arm_integer_dot_product_int8,+cl_arm_integer_dot_product_accumulate_int8,+cl_arm_integer_dot_product_accumulate_int16,+cl_arm_integer_dot_product_accumulate_saturate_int8
// CHECK: out: 1772 -276 1770 -271 79055362 -21542398 -1 -2147483648 0 0 0 0 0 0 0 0
kernel void test(global int* out) {
  if (get_global_id(0) != 0) return;
  uint a = out[0] + 0x010005ffu, b = out[0] + 0x0700c803u;
  out[0] = arm_dot(as_uchar4(a), as_uchar4(b));
  out[1] = arm_dot(as_char4(a), as_char4(b));
  out[2] = arm_dot_acc(as_uchar4(a), as_uchar4(b), UINT_MAX - 1);
  out[3] = arm_dot_acc(as_char4(a), as_char4(b), 5);
  out[4] = arm_dot_acc(as_ushort2(a), as_ushort2(b), 5u);
  out[5] = arm_dot_acc(as_short2(a), as_short2(b), 5);
  out[6] = arm_dot_acc_sat(as_uchar4(a), as_uchar4(b), UINT_MAX - 1);
  out[7] = arm_dot_acc_sat(as_char4(a), as_char4(b), INT_MIN + 5);
}
