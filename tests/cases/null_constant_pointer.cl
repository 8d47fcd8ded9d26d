// Null pointers of named address spaces, stored in a struct and compared.
// Rusticl has no generic pointers.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values -cl-std=CL3.0
// CHECK: out: 101 140 201 240 101 140 201 240 101 150 201 250 101 150 201 250
constant int bias[2] = {40, 50};
typedef struct { constant int *c; global int *g; } Refs;
__attribute__((noinline)) int pick(Refs *r) { return (r->c ? *r->c : 1) + (r->g == NULL ? 100 : 200); }
kernel void test(global int *out) {
  int id = get_global_id(0);
  Refs r = {0, NULL};
  if (id & 1) r.c = &bias[id >> 3];
  if (id & 2) r.g = out;
  out[id] = pick(&r);
}
