// Bit fields, and dot products of bytes.
// RUN: %holds -cl-std=CL3.0 -cl-ext=+cl_khr_extended_bit_ops,+cl_khr_integer_dot_product
// CHECK: out: 13 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#include "Inputs/checks.h"

__attribute__((reqd_work_group_size(1, 1, 1))) kernel void test(global int *out) {
  const uint zero = out[15], word = 0x80ff7f01 + zero;
  EXPECT(bitfield_extract_signed(word, 24, 8) == -128 && bitfield_extract_unsigned((int)word, 24, 8) == 128);
  EXPECT(bitfield_extract_signed(word, 32, zero) == 0 && bitfield_extract_unsigned(word, zero, 32) == word);
  EXPECT(all(bitfield_extract_signed((uchar2)(0x70, 0x80), 4 + zero, 4) == (char2)(7, -8)));
  EXPECT(bitfield_extract_unsigned((short)-1, 4 + zero, 12) == 0xfff);
  EXPECT(bitfield_extract_signed((long)word << 16, 28, 20) == -0x7f009);
  EXPECT(bitfield_insert(word, 0xabcU, 8, 8) == 0x80ffbc01 && bitfield_insert(word, 0U, 32, zero) == word);
  EXPECT(all(bitfield_insert((long3)-1, (long3)(0, 1, 2), 62 + zero, 2) == (long3)(LONG_MAX / 2, LONG_MAX, ~(1L << 62))));
  EXPECT(bit_reverse(word) == 0x80feff01 && bit_reverse((char)(1 + zero)) == -128 && bit_reverse((ulong)word) == 0x80feff01UL << 32);
  EXPECT(dot(as_uchar4(word), as_uchar4(word)) == 1 + 127 * 127 + 255 * 255 + 128 * 128);
  EXPECT(dot(as_char4(word), as_char4(word)) == 1 + 127 * 127 + 1 + 128 * 128);
  EXPECT(dot_4x8packed_us_int(word, 0x01020304) == 4 + 381 + 510 + 128 && dot_4x8packed_su_int(word, 0xff020304) == 4 + 381 - 2 - 128 * 255);
  EXPECT(dot_acc_sat(as_uchar4(word), (uchar4)1, UINT_MAX - 9) == UINT_MAX);
  EXPECT(dot_acc_sat_4x8packed_ss_int(word, 0x7f000000, INT_MIN + 9) == INT_MIN);
}
