// GCC's atomic built-ins, with the one operation that SPIR-V has no instruction for.
// RUN: %expect-values -w
// CHECK: out: -770 -2057 -3342 4707 -5894 -7181 -8482 -9765 -11050 -12321 -13606 -14889 -16174 -17413 -18698 -19981
kernel void test(global int *out) {
  int id = get_global_id(0);
  __sync_fetch_and_add(out + id, id * 5 + 3);
  int before = __sync_fetch_and_nand(out + id, 0x2d);
  __sync_bool_compare_and_swap(out + id, -1, 99);
  __sync_fetch_and_xor(out + id, before << 8);
}
