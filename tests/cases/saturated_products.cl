// mad_sat on all triples of some extreme values, against the same in 128 bits. Each work-item counts its errors.
// RUN: %expect-values
// CHECK: out: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0

constant long extremes[16] = {0,        1,        -1,     7,      31,   INT_MAX,  INT_MIN,    LONG_MAX,
                              LONG_MIN, 0x100000, 0x7fff, -65536, 1000, 1L << 30, -1L << 32, 0x123456789abcdef};

#define ERRORS(type, wide, least, most)                                                              \
  ({                                                                                                 \
    type a = extremes[i], b = extremes[j], c = extremes[k];                                          \
    wide exact = (wide)a * b + c;                                                                    \
    type expected = exact < (wide)least ? least : exact > (wide)most ? most : exact;                 \
    type##3 lanes = mad_sat((type##3)(a, b, c), (type##3)(b, a, 0), (type##3)(c, c, c));             \
    (mad_sat(a, b, c) != expected) + (lanes.x != expected) + (lanes.y != expected) + (lanes.z != c); \
  })

kernel void test(global int* out) {
  int i = get_global_id(0);
  int errors = 0;
  for (int j = 0; j < 16; j++)
    for (int k = 0; k < 16; k++) {
      errors += ERRORS(int, long, INT_MIN, INT_MAX) + ERRORS(uint, ulong, 0, UINT_MAX);
      errors += ERRORS(long, long long, LONG_MIN, LONG_MAX) + ERRORS(ulong, unsigned long long, 0, ULONG_MAX);
    }
  out[i] = errors;
}
