// Integer hashing: rounds of add, rotate and xor on 32 bits, then a multiplying mix on 64.
static void quarter(uint* s, int a, int b, int c, int d) {
  s[a] += s[b], s[d] = rotate(s[d] ^ s[a], 16u);
  s[c] += s[d], s[b] = rotate(s[b] ^ s[c], 12u);
  s[a] += s[b], s[d] = rotate(s[d] ^ s[a], 8u);
  s[c] += s[d], s[b] = rotate(s[b] ^ s[c], 7u);
}

kernel void hashing(global uint* out, global const uint* in) {
  uint seed = in[get_global_id(0)];
  uint state[16];
  for (int i = 0; i < 16; i++) state[i] = seed * (2 * i + 1) + i;
  for (int round = 0; round < 20; round++) {
    for (int i = 0; i < 4; i++) quarter(state, i, i + 4, i + 8, i + 12);
    for (int i = 0; i < 4; i++) quarter(state, i, (i + 1) % 4 + 4, (i + 2) % 4 + 8, (i + 3) % 4 + 12);
  }
  ulong mixed = 0;
  for (int i = 0; i < 16; i++) {
    mixed = rotate(mixed ^ state[i], 27ul) * 0x9e3779b97f4a7c15ul;
    mixed += mul_hi(state[i], seed) + popcount(state[i]);
  }
  out[get_global_id(0)] = mixed ^ mixed >> 32;
}
