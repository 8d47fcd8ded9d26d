// Structs of many bytes are cleared and copied whole, whatever their size, alignment and address space.
// Rusticl passes, but takes most of a minute.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// CHECK: out: 860597069 997954579 674088335 165798423 267321863 425307599 447573013 190843662 590840615 0 981685444 0 601823595 0 169876422 0

#define ROUND_TRIP(name, T, count)                                    \
  typedef struct { T values[count]; } name##_block;                   \
  static int name(local name##_block* shared, int id) {               \
    name##_block blocks[3] = {0};                                     \
    for (int i = id; i < count; i += 3) blocks[id % 2].values[i] = i; \
    blocks[2 - id % 2] = blocks[id % 2];                              \
    *shared = blocks[1 + id / 8];                                     \
    barrier(CLK_LOCAL_MEM_FENCE);                                     \
    blocks[id / 8] = *shared;                                         \
    int sum = 0;                                                      \
    for (int i = 0; i < 3 * count; ++i)                               \
      sum = (sum * 3 + blocks[i / count].values[i % count]) % 1009;   \
    return sum;                                                       \
  }

ROUND_TRIP(bytes, uchar, 131)
ROUND_TRIP(words, int, 32)
ROUND_TRIP(longs, long, 27)

kernel void test(global int* out) {
  local bytes_block some[4];
  local words_block more[4];
  local longs_block most[4];
  const int id = get_global_id(0), lane = get_local_id(0);
  out[id] = bytes(some + lane, id) + 1024 * words(more + lane, id) + 1048576 * longs(most + lane, id);
}
