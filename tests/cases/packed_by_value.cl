// A packed struct goes by value to a function that is not inlined.
// RUN: %expect-values
// CHECK: out: 7 9 13 19 11 17 25 35 15 25 37 51 19 33 49 67
typedef struct __attribute__((packed)) { char tag; int value[4]; } Record;
__attribute__((noinline)) int pick(Record r, int k) { return r.value[k & 3] + r.tag; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  Record r = {7 + out[id], {id, 2 * id, 3 * id, 4 * id}};
  out[id] = pick(r, id);
}
