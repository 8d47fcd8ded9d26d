// A struct that ends in an array of no length, and one with such an array in its middle.
// RUN: %expect-values
// CHECK: out: 1986 2986 3986 4986 1986 2986 3986 4986 1986 2986 3986 4986 1986 2986 3986 4986
typedef struct { int count; short cells[]; } List;
typedef struct { int first; int mark[0]; int second; } Pair;
kernel void test(global int *out) {
  int id = get_global_id(0);
  int storage[6] = {3, 0x20001, 0x40003, 7, 8, 9};
  List *list = (List *)storage;
  Pair *pairs = (Pair *)storage, own = {id, {}, 5};
  out[id] = list->cells[id & 3] * 1000 + pairs[2].mark[0] * 100 + pairs[1].second * 10 + own.mark[0] + sizeof(List) + list[3].count;
}
