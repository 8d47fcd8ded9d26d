// Long runs of logic, rotations and sums of many terms, in words of both widths. The sums wrap and carry.
// RUN: %expect-values
// CHECK: out: -1295951034 -447427408 1970122489 550667606 -1886257578 1284158134 1599006095 -1107957346 1714122554 2117648624 1040132332 479348192 730633586 1355819835 -1270244420 -472337991

#define ROUNDS(T)                                                                   \
  static T mix_##T(T a, T b, T c, T d) {                                            \
    _Pragma("unroll") for (int round = 0; round < 24; ++round) {                    \
      const T spread = rotate(a, (T)5) ^ rotate(a, (T)14) ^ a >> 3;                 \
      const T next = d + spread + (a & b | ~a & c) + (T)0x9e3779b97f4a7c15 * round; \
      d = c, c = rotate(b, (T)9) ^ a, b = a, a = next;                              \
    }                                                                               \
    return a + b + c + d;                                                           \
  }

ROUNDS(uint)
ROUNDS(ulong)

kernel void test(global int* out) {
  const uint id = get_global_id(0), zero = out[id];
  const uint narrow = mix_uint(id, ~zero, id * 0x01010101, zero + 7);
  if (narrow == zero) return;
  const ulong wide = mix_ulong(narrow, ~(ulong)zero, (ulong)id << 59, zero + 7);
  out[id] = wide ^ wide >> 32;
}
