// A struct of one byte and seven bytes, reinterpreted as a word.
// RUN: %expect-values
// CHECK: out: 48659 44871 75486 32610 76025 43533 34885 81221 11657 53403 89461 50868 24581 93005 51729 71697
typedef struct { uchar tag; uchar body[7]; } Record;
static Record as_record(ulong v) { union { ulong v; Record r; } u; u.v = v; return u.r; }
static ulong as_word(Record r) { union { ulong v; Record r; } u; u.r = r; return u.v; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  Record r = as_record((ulong)(out[id] + id + 1) * 0x0102030405060708UL);
  for (int i = 0; i < id; i++) {
    r.tag += i;
    r = as_record(as_word(r) * 3 + (as_word(r) >> 9));
  }
  out[id] = (int)(as_word(r) % 100003);
}
