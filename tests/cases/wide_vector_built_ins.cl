// Built-ins on vectors of over 32 bytes, in each shape of call. Each work-item checks one lane against the
// scalar function. A fault leaves its line's number, and otherwise the lane's value is left.
// RUN: %expect-values
// CHECK: out: 100 101 102 103 104 105 106 107 108 109 110 111 112 113 114 115
#define LANE(T, vector) ({ T##16 all = vector; ((T*)&all)[id]; })
#define SAME(T, vector, scalar) if (LANE(T, vector) != (scalar)) return __LINE__

int check(int zero, int id) {
  int16 n = zero + (int16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), exponents;
  float16 f = convert_float16(n) + 1.25f, whole;
  double16 d = convert_double16(f), wholeDoubles;
  float x = id + 1.25f;
  int words[32];
  ushort16 halves[2];
  SAME(float, fabs(-f), x);
  SAME(float, clamp(f, 3.0f, 9.0f), clamp(x, 3.0f, 9.0f));
  SAME(float, step(5.0f, f), id > 3);
  SAME(float, f * f + f, x * x + x);
  SAME(double, fma(d, d, d), x * x + x);
  SAME(double, ldexp(d, n), x * (1 << id));
  SAME(int, ilogb(d), ilogb(x));
  SAME(float, fract(f, &whole) - whole, -0.75f - id);
  SAME(double, modf(d, &wholeDoubles) - wholeDoubles, -0.75 - id);
  SAME(double, (frexp(d, &exponents), convert_double16(exponents)), ilogb(x) + 1);
  SAME(long, upsample(n, as_uint16(n + 1)), upsample(id, id + 1u));
  SAME(long, select((long16)7, convert_long16(n), isless(d, (double16)6)), id < 5 ? id : 7);
  SAME(int, shuffle(n, as_uint16(31 - n)), 15 - id);
  SAME(int, shuffle2(n.lo, -n.lo, as_uint16(n + 20)), (id + 4) & 8 ? -((id + 4) & 7) : (id + 4) & 7);
  vstore16(n, 1, words);
  if (words[16 + id] != id) return __LINE__;
  vstorea_half16_rtz(d, 1, (half*)halves);
  if (vload_half(16 + id, (half*)halves) != x) return __LINE__;
  return 100 + LANE(int, max(n, 0));
}

kernel void test(global int* out) { out[get_global_id(0)] = check(out[get_global_id(0)], get_global_id(0)); }
