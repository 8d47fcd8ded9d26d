// A large private struct is saved and restored whole, and changed at places that are known only at run time.
typedef struct {
  uint words[48];
} record;

kernel void record_copies(global uint* out, global const uint* in) {
  uint key = in[get_global_id(0)];
  record history[2] = {0};
  for (int step = 0; step < 8; step++) {
    history[1 - step % 2] = history[step % 2];
    history[1 - step % 2].words[(get_group_id(0) + step * 7) % 48] += key;
    key = key * 5 + history[step % 2].words[(get_group_id(0) + step * 6) % 48];
  }
  out[get_global_id(0)] = key;
}
