// Checked arithmetic on mixed signs and on 64 bits, which Clang does in 33 and 65 bits.
// RUN: %expect-values
// CHECK: out: 110601 121097 127369 102681 43281 95377 19587 49670 51910 83270 127574 92246 24918 74206 86238 31198
kernel void test(global int *out) {
  int id = get_global_id(0);
  int s = (out[id] + id - 8) * 250000000, narrow;
  uint u = id * 0x11111111u, unsignedResult;
  long big = (long)s * 3000000000L, wide;
  ulong huge = (ulong)u << 31, unsignedWide;
  uchar byte;
  int flags = __builtin_add_overflow(s, u, &narrow);
  flags = flags * 2 + __builtin_sub_overflow(u, s, &unsignedResult);
  flags = flags * 2 + __builtin_mul_overflow(big, (ulong)id, &wide);
  flags = flags * 2 + __builtin_mul_overflow(big, 3L, &big);
  flags = flags * 2 + __builtin_mul_overflow(huge, 5UL, &unsignedWide);
  flags = flags * 2 + __builtin_add_overflow(id, 250, &byte);
  flags = flags * 2 + __builtin_usub_overflow(u, 0x70000000u, &u);
  out[id] = flags + 128 * ((narrow ^ unsignedResult ^ u ^ byte ^ (wide >> 20) ^ (big >> 30) ^ (unsignedWide >> 33)) % 1009);
}
