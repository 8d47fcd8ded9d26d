// Swizzles and reinterpretation between 3-, 8- and 16-lane vectors, with a lane picked at run time.
// RUN: %expect-values
// CHECK: out: 0 179 1228 2635 5008 7561 10796 14659 19200 24279 29932 36251 43196 50731 58892 67411
kernel void test(global int *out) {
  int id = get_global_id(0);
  int16 v = (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15) * (out[id] + id);
  int8 e = v.even + v.odd.s76543210;
  int3 t = e.s147 * v.s9ab;
  uchar16 bytes = as_uchar16((int4)(t, id));
  long2 l = as_long2(bytes.sfedcba9876543210);
  out[id] = t.x + t.z + bytes[id] + (int)(l.y >> 56);
}
