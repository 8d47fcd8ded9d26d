// Debug information for a self-referring struct, an enum, a local array and an inlined helper.
// RUN: %expect-values
// CHECK: out: 10 6 4 0 22 18 16 12 34 30 28 24 46 42 40 36
typedef enum { EVEN, ODD } Parity;
typedef struct Link { struct Link *next; int value; } Link;
static int second(const Link *l) { return l->next->value; }
kernel void test(global int *out) {
  local int shared[4];
  int id = get_global_id(0);
  Parity p = id & 1 ? ODD : EVEN;
  Link tail = {0, id * 3}, head = {&tail, 1};
  shared[get_local_id(0)] = second(&head) + p;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = shared[3 - get_local_id(0)];
}
