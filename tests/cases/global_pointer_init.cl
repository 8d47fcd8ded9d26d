// A writable program-scope pointer whose initialiser is the address of an element of another variable.
// Rusticl has no program-scope variables.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values -cl-std=CL3.0
// CHECK: out: 7 15 23 31 11 19 27 35 15 23 31 39 19 27 35 43
global int pool[4] = {7, 14, 21, 28};
global int *global cursor = pool + 2;
kernel void rewind_cursor(void) { cursor = pool; pool[3] = 0; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  out[id] = cursor[(id & 3) - 2] + id;
}
