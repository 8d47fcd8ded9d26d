// Bit reversal written with masks and shifts, which is one instruction on GPUs.
// RUN: %expect-values
// CHECK: out: 0 -1876934528 1209016384 -667918144 604508192 -1272426336 1813524576 -63409952 302254096 -1977333616 1511270480 -969643824 906762288 -1372825424 2115778672 -516130576
static uint mirror(uint v) {
  v = v << 16 | v >> 16;
  for (uint step = 8, mask = 0x00ff00ffu; step; step /= 2, mask ^= mask << step)
    v = (v & mask) << step | (v >> step & mask);
  return v;
}
kernel void test(global int *out) {
  uint id = get_global_id(0);
  out[id] = mirror(out[id] + id * 0x01020409u);
}
