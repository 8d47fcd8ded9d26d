// Each form of cl_khr_integer_dot_product, with mixed signs and with saturation.
// REQUIRES: on-intel-cpu || on-rusticl
// RUN: %expect-values -cl-std=CL3.0 -cl-ext=+cl_khr_integer_dot_product
// CHECK: out: 1772 -276 492 1004 1772 -276 492 1004 1777 -2147483648 497 1009 -1 -271 -2147483156 2147483647
kernel void test(global int* out) {
  int id = get_global_id(0);
  uint a = out[id] + 0x010005ffu, b = out[id] + 0x0700c803u;
  uchar4 ua = as_uchar4(a), ub = as_uchar4(b);
  char4 sa = as_char4(a), sb = as_char4(b);
  switch (id) {
    case 0: out[id] = dot(ua, ub); break;
    case 1: out[id] = dot(sa, sb); break;
    case 2: out[id] = dot(ua, sb); break;
    case 3: out[id] = dot(sa, ub); break;
    case 4: out[id] = dot_4x8packed_uu_uint(a, b); break;
    case 5: out[id] = dot_4x8packed_ss_int(a, b); break;
    case 6: out[id] = dot_4x8packed_us_int(a, b); break;
    case 7: out[id] = dot_4x8packed_su_int(a, b); break;
    case 8: out[id] = dot_acc_sat(ua, ub, 5u); break;
    case 9: out[id] = dot_acc_sat(sa, sb, INT_MIN); break;
    case 10: out[id] = dot_acc_sat(ua, sb, 5); break;
    case 11: out[id] = dot_acc_sat(sa, ub, 5); break;
    case 12: out[id] = dot_acc_sat_4x8packed_uu_uint(a, b, UINT_MAX - 1); break;
    case 13: out[id] = dot_acc_sat_4x8packed_ss_int(a, b, 5); break;
    case 14: out[id] = dot_acc_sat_4x8packed_us_int(a, b, INT_MIN); break;
    case 15: out[id] = dot_acc_sat_4x8packed_su_int(a, b, INT_MAX); break;
  }
}
