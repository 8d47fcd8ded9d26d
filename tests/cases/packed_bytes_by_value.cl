// A packed struct with long vectors of bytes at odd offsets passes through a call whole.
// RUN: %expect-values
// CHECK: out: 7 1308 2609 3910 5211 6512 7813 9114 10415 11716 13017 14318 15619 16920 18221 19522

typedef struct __attribute__((packed)) {
  char tag;
  uchar16 rows[2];
} Packed;

__attribute__((noinline)) Packed swapped(Packed packed) {
  return (Packed){packed.tag, {packed.rows[1], packed.rows[0] + (uchar)packed.tag}};
}

kernel void test(global int* out) {
  const int id = get_global_id(0);
  const uchar16 ramp = (uchar16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const Packed result = swapped((Packed){id, {ramp, ramp * (uchar)id}});
  out[id] = result.rows[0].sd * 100 + result.rows[1].s7;
}
