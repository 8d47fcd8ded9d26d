// A padded struct passed and returned by value; the callee's changes must not reach the caller's copy.
// RUN: %expect-values
// CHECK: out: 40148 110249 40350 40451 110552 40653 40754 110855 40956 41057 111158 41259 41360 111461 41562 41663
typedef struct { char tag; long weight; int3 at; short tail[3]; } Item;
__attribute__((noinline)) Item heavier(Item item, int by) {
  item.weight += by;
  item.at.z *= 2;
  item.tail[by % 3] = 9;
  return item;
}
kernel void test(global int *out) {
  int id = get_global_id(0);
  Item a = {1, 100, (int3)(id, 2, id + 1), {1, 2, 3}};
  Item b = heavier(a, id);
  out[id] = (int)(b.weight - a.weight) + 100 * (b.at.z - a.at.z) + 10000 * (b.tail[1] + a.tail[1]) + (int)sizeof(Item);
}
