// The compiler's bit-counting, reversing and rotating built-ins, and its hints.
// RUN: %expect-values
// CHECK: out: -1830357191 -1138364672 -1369619833 -112847640 391582231 1134604643 -34169845 -367833089 -663550920 -173708067 704802060 -2130200440 1197651177 1412472509 -1883839721 -442397960
kernel void test(global int *out) {
  uint id = get_global_id(0);
  uint x = (out[id] + id + 1) * 0x01030507u << (id & 7);
  ulong y = (ulong)x << id * 2;
  __builtin_assume(x != 0);
  __builtin_prefetch(out);
  if (__builtin_expect(x == 0, 0)) __builtin_trap();
  if (id > 16) __builtin_unreachable();
  uint h = __builtin_clz(x) + 3 * __builtin_ctzl(y) + 5 * __builtin_popcountl(y) + __builtin_ffs(x) + __builtin_parity(x);
  h = h * 31 + __builtin_bswap32(x) + __builtin_bswap16(x) + (uint)(__builtin_bswap64(y) >> 20);
  h = h * 31 + __builtin_bitreverse8(x) + __builtin_bitreverse32(x) + (uint)__builtin_bitreverse64(y);
  h = h * 31 + __builtin_rotateleft32(x, id * 4) + __builtin_rotateright16(x, id) + __builtin_clrsb(x) + __builtin_clzl(y);
  out[id] = h + __builtin_abs((int)id - 8) + __builtin_constant_p(x) + (__builtin_object_size(out, 2) & 1);
}
