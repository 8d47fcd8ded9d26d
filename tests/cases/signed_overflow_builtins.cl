// Checked signed add, subtract and multiply through the compiler's overflow built-ins.
// RUN: %expect-values
// CHECK: out: 6 6 6 6 4 4 0 0 0 0 0 4 4 5 5 5
kernel void test(global int *out) {
  int id = get_global_id(0);
  int a = (out[id] + id - 8) * 260000000, b = out[id] + 1000000000, r;
  int flags = __builtin_add_overflow(a, b, &r);
  flags += 2 * __builtin_sub_overflow(a, b, &r);
  flags += 4 * __builtin_mul_overflow(a, out[id] + 3, &r);
  out[id] = flags;
}
