// A long helper is called in nested loops, with an array that can stay in registers only if it is inlined.
void stir(uint* state) {
#pragma unroll
  for (uint round = 0; round < 512; round++)
    state[round % 8] += rotate(state[(round + 3) % 8], round % 31 + 1) ^ state[(round + 5) % 8];
}

kernel void nested_calls(global uint* out, global const uint* in) {
  uint state[8] = {in[get_global_id(0)], 1, 2, 3, 4, 5, 6, 7};
  const uint rounds = get_local_size(0) / 256;
  for (uint pass = 0; pass < rounds; pass++) {
    for (uint block = 0; block < rounds; block++) {
      stir(state);
      state[0] ^= block + pass;
      stir(state);
    }
  }
  out[get_global_id(0)] = state[0] ^ state[7];
}
