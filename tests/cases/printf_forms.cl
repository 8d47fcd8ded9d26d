// Several printf calls with different formats, a string, a float and a vector; the sum of their statuses is kept.
// RUN: %expect-values
// CHECK: start
// CHECK: item 3 1.5
// CHECK: 3,1,2,3
// CHECK: out: 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15
kernel void test(global int *out) {
  int id = get_global_id(0);
  int status = 0;
  if (id == 3) {
    status += printf("start\n");
    status += printf("%s %d %.1f\n", "item", id, 0.5f * id);
    status += printf("%v4hld\n", (int4)(id, 1, 2, 3));
  }
  out[id] = id + (status < 0 ? 100 : 0);
}
