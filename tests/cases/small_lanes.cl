// Operators on vectors of chars and shorts give what they give lane by lane. A fault leaves its line's number.
// Drivers take far longer over all these types in one kernel.
// RUN: %expect-values -DT=char -DN=4
// RUN: %expect-values -DT=uchar -DN=4
// RUN: %expect-values -DT=char -DN=16
// RUN: %expect-values -DT=short -DN=2
// RUN: %expect-values -DT=ushort -DN=2
// CHECK: out: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
#define SAME(T, N, whole, lane)                                                          \
  {                                                                                      \
    T##N a = vload##N(0, (global T *)bytes + 1), b = vload##N(0, (global T *)bytes + 18); \
    T found[N];                                                                          \
    vstore##N(whole, 0, found);                                                          \
    for (int i = 0; i < N; ++i) {                                                        \
      T x = ((volatile global T *)bytes)[1 + i], y = ((volatile global T *)bytes)[18 + i]; \
      if (found[i] != (T)(lane)) return __LINE__;                                        \
    }                                                                                    \
  }
#define EACH(T, N)                                                                    \
  SAME(T, N, as_##T##N(a > b), -(x > y)) SAME(T, N, as_##T##N(a <= b), -(x <= y))     \
  SAME(T, N, a < b ? a + b : a - b, x < y ? x + y : x - y) SAME(T, N, a * b, x * y)   \
  SAME(T, N, a >> b, x >> (y & (8 * sizeof(T) - 1))) SAME(T, N, a >> (T)3, x >> 3)    \
  SAME(T, N, a / (b & (T)~1 | (T)2), x / (T)(y & ~1 | 2)) SAME(T, N, a % (T)7, x % 7) \
  SAME(T, N, max(a, b), x > y ? x : y) SAME(T, N, clamp(a, min(b, (T)0), (T##N)9), clamp(x, min(y, (T)0), (T)9)) \
  SAME(T, N, convert_##T##N(convert_int##N(a) / 3), x / 3) SAME(T, N, convert_##T##N##_sat(convert_float##N(a) * 2), add_sat(x, x))

#define EXPANDED(T, N) EACH(T, N)

int firstFault(global uchar *bytes) {
  EXPANDED(T, N)
  return 0;
}

kernel void test(global int *out) {
  if (get_global_id(0)) return;
  int fault = 0;
  uint state = 1;
  for (int round = 0; round < 200 && !fault; ++round) {
    for (int i = 0; i < 16; ++i) out[i] = state = state * 1664525 + 1013904223;
    fault = firstFault((global uchar *)out);
  }
  for (int i = 0; i < 16; ++i) out[i] = fault;
}
