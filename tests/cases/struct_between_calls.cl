// A helper that only reads a struct that it takes by value sees what was stored between two calls.
// RUN: %expect-values
// CHECK: out: 0 1001 202 1003 404 1005 606 1007 808 1009 1010 1011 1212 1013 1414 1015
typedef struct { int values[40]; } Row;
__attribute__((noinline)) int chosen(Row row) { return row.values[row.values[0]]; }
kernel void test(global int* out) {
  int id = get_global_id(0);
  Row row = {{1, id}};
  int before = chosen(row);
  if (id & 1) row.values[1] = 10;
  out[id] = before + 100 * chosen(row);
}
