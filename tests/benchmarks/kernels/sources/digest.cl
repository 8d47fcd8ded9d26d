// Rounds as in a message digest: logic, rotations and sums of many terms, and no product.
kernel void digest(global uint* out, global const uint* in) {
  uint a = in[get_global_id(0)], b = ~a, c = a >> 7, d = 1;
  for (uint block = 0; block < 16; block++) {
#pragma unroll
    for (uint round = 0; round < 32; round++) {
      const uint spread = rotate(a, 5u) ^ rotate(a, 14u) ^ rotate(a, 25u);
      const uint next = d + spread + bitselect(c, b, a) + 0x9e3779b9 * round;
      d = c, c = b, b = a, a = next;
    }
  }
  out[get_global_id(0)] = a ^ b ^ c ^ d;
}
