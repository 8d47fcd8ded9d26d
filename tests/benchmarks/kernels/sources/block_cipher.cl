// A large helper with private arrays and several callers, and a volatile counter.
#define MIX(i) state[(i) % 16] += rotate(state[((i) + 5) % 16] ^ key[(i) % 4], (i) % 31U + 1) + state[((i) + 11) % 16];
#define MIX4(i) MIX(i) MIX(i + 1) MIX(i + 2) MIX(i + 3)
#define MIX16(i) MIX4(i) MIX4(i + 4) MIX4(i + 8) MIX4(i + 12)
#define MIX64(i) MIX16(i) MIX16(i + 16) MIX16(i + 32) MIX16(i + 48)

static void scramble(uint* state, const uint* key) { MIX64(0) MIX64(64) MIX64(128) }

kernel void block_cipher(global uint* out, global const uint* in) {
  const uint seed = in[get_global_id(0)];
  uint state[16], key[4] = {seed, ~seed, seed * 3, seed >> 7};
  for (int i = 0; i < 16; ++i) state[i] = seed + i;
  scramble(state, key);
  for (volatile int round = 0; round < 4; ++round) {
    if (state[0] & 1) {
      const uint first = key[0];
      key[0] = key[1], key[1] = key[2], key[2] = key[3], key[3] = first;
    }
    scramble(state, key);
  }
  out[get_global_id(0)] = state[3] ^ state[12];
}
