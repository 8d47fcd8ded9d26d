// Each constant shift with a mask or after widening must equal the same with amounts that are known only at run
// time. The result counts those that differ.
// RUN: %expect-values
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
#define SAME(form, n) wrong += (form(n)) != (form((n + zero)));
#define EACH(form) SAME(form, 1) SAME(form, 15) SAME(form, 16) SAME(form, 31) SAME(form, 32) SAME(form, 33) \
                   SAME(form, 56) SAME(form, 57) SAME(form, 63)
#define LOW_BYTE(n) x >> n & 255
#define LOW_WORD(n) (ulong)(uint)(x >> n)
#define UNSIGNED_BYTE(n) (ulong)x >> n & 255
#define MASKED_FIRST(n) (x & -256) >> n
#define SIGN_CHOICE(n) (x < 0 ? (1UL << n) - 1 : 0)
#define WIDENED(n) (long)(int)x << n
#define WIDENED_SHORT(n) (int)(short)x << n
#define SCALED(n) (int)x * -(1L << (n & 31))
#define SCALED_SHORT(n) (short)x * -(1 << (n & 15))
kernel void test(global int *out) {
  int id = get_global_id(0), zero = out[id], wrong = 0;
  long x = (id + 1) * 0x9e3779b97f4a7c15UL;
  EACH(LOW_BYTE) EACH(LOW_WORD) EACH(UNSIGNED_BYTE) EACH(MASKED_FIRST) EACH(SIGN_CHOICE)
  EACH(WIDENED) EACH(WIDENED_SHORT) EACH(SCALED) EACH(SCALED_SHORT)
  out[id] = 1 + wrong;
}
