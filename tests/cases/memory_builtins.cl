// Overlapping moves in both directions, and fills, of lengths known only at run time.
// RUN: %expect-values
// CHECK: out: 2784671 3475100 9504331 12504755 138566 8019827 2637120 1731935 3345652 9080732 14282321 9195588 6676060 3542314 3654047 3621078
kernel void test(global int *out) {
  int id = get_global_id(0);
  uchar bytes[40];
  int large[400] = {0};
  for (int i = 0; i < 40; i++) bytes[i] = i * 7;
  __builtin_memmove(bytes + 3, bytes, out[id] + id);
  __builtin_memmove(bytes + 18, bytes + 20, 16 - id);
  __builtin_memset(bytes + id, id, id / 3);
  __builtin_memset(bytes + 37, 9, 2);
  __builtin_memcpy(large + id, bytes, 0);
  __builtin_memcpy(large + 390, bytes, id);
  uint h = large[id * 20] + large[390] + large[393];
  for (int i = 0; i < 40; i++) h = h * 3 + bytes[i];
  out[id] = h & 0xffffff;
}
