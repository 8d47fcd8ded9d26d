// A helper chooses by a switch where to write in a private array, so that the array can stay in registers.
void put(uint* slots, uint where, uint first, uint second) {
  switch (where) {
    case 0: slots[0] ^= first; slots[1] = second; break;
    case 1: slots[1] ^= first; slots[2] = second; break;
    case 2: slots[2] ^= first; slots[3] = second; break;
    case 3: slots[3] ^= first; slots[4] = second; break;
    default: slots[4] ^= first; slots[5] = second;
  }
}

kernel void chosen_slots(global uint* out, global const uint* in) {
  uint slots[6] = {1, 2, 3, 4, 5, 6}, state = in[get_global_id(0)];
  for (uint round = 0; round < 64; round++) {
    put(slots, (in[round] >> 8) % 5, state, state >> 3);
    for (int i = 0; i < 6; i++) state = rotate(state, 7u) + slots[i];
  }
  out[get_global_id(0)] = state;
}
