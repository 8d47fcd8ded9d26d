// Loops that are written for any size, and run once or twice.
kernel void short_loops(global uint* out, global const uint* in) {
  const int id = get_global_id(0), count = get_global_size(0);
  uint sum = 0;
#pragma unroll
  for (int i = id, end = min(count, id + 2); i < end; i++) sum += in[i];
#pragma unroll
  for (int row = 0; row < 16; row++)
    for (int i = get_local_id(0); i < 256; i += 1024) sum += in[row * 256 + i];
  out[id] = sum;
}
