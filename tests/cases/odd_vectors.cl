// Vectors of 1, 5 and 32 lanes, which Clang's attributes allow and SPIR-V does not.
// RUN: %expect-values
// CHECK: out: 771 10577 14724 21430 6958 8008 10415 13181 147243 19708 23246 27252 136639 650555 41405 46483
typedef int int1 __attribute__((ext_vector_type(1)));
typedef int int5 __attribute__((ext_vector_type(5)));
typedef float float5 __attribute__((ext_vector_type(5)));
typedef uchar uchar32 __attribute__((ext_vector_type(32)));
typedef struct { char tag; int5 lanes; char end; } Holder;
__attribute__((noinline)) int5 stepped(int5 v, int1 by) { return v > 3 ? v * by.x : -v; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  Holder held = {1, {1, 2, 3, 4, 5}, 2};
  held.lanes[id % 5] += out[id] + id;
  int5 v = stepped(held.lanes, (int1)(id + 2));
  float5 f = __builtin_convertvector(v, float5);
  f = f * f + 2.0f;
  uchar32 bytes = __builtin_astype((long4)(id * 0x0102030405060708L, 1, 2, v.s4), uchar32);
  bytes += bytes >> (uchar)1;
  out[id] = v[(id + 1) % 5] + (int)f.s3 * 10 + bytes[id * 2] * 1000 + as_long4(bytes).w + sizeof(Holder) + held.end;
}
