// as_type of constants, between scalars and vectors and within other constant expressions.
// RUN: %expect-values
// CHECK: out: 3 1 16256 2 1 4 7 1 2 3 63 9 1 0 1 5
constant int numbers[4] = {5, 6, 7, 8};
kernel void test(global int *out) {
  if (get_global_id(0) > 0) return;
  out[0] = as_int2(3L).x;
  out[1] = as_char8(0x0100000000000000L).s7;
  out[2] = as_short2(1.0f).y;
  out[3] = as_long((int2)(1, 2)) >> 32;
  out[4] = as_double((uint2)(0, 0x3ff00000));
  out[5] = as_int((uchar4)(1, 2, 3, 4)) >> 24;
  out[6] = numbers[as_int2(2L).x];
  vstore3(as_int3((uint4)(1, 2, 3, 4)), 0, out + 7);
  out[10] = as_uchar3(0x003f0000).z;
  out[11] = (as_int2(4L) + as_int2(5L)).x;
  out[12] = as_float2(0x3f80000000000000L).y;
  out[13] = as_int2(3L).y ? 9 : 0;
  out[14] = as_uint2((ulong)&numbers[1]).x - as_uint2((ulong)&numbers[0]).x == 4;
  switch (as_short4(5L).x) { case 5: out[15] = 5; }
}
