// The integer functions that make indices, with values whose sign matters. A loop gives all work-items the same ones.
// RUN: %expect-values
// CHECK: out: 559922 489932 419942 349952 279962 209972 139995 70037 29 -69918 -139865 -209819 -279784 -349762 -419740 -489718
kernel void test(global int *out) {
  for (int id = 0; id < get_global_size(0); ++id) {
    int x = id - 8;
    int value = mad24(x, -70000, 5) + mul24((uint)id, 3U) + 7 * min(x, 2) + 11 * min((uint)x, 3U) + 13 * clamp(x, -3, 4) +
                17 * (int)(max((ulong)x, 9UL) >> 63) + 19 * (int)max((long)x, -2L);
    if (id == get_global_id(0)) out[id] = value;
  }
}
