// Program-scope constant pointers initialised to elements in the middle of a constant array.
// Rusticl aborts on an address in an initializer, from source too.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// CHECK: out: 20 50 20 50 20 50 20 50 30 60 30 60 30 60 30 160
constant int ramp[6] = {10, 20, 30, 40, 50, 60};
constant int *constant starts[2] = {&ramp[1], &ramp[4]};
constant int zero = 0, hundred = 100;
constant int *constant wholes[2] = {&zero, &hundred};
kernel void test(global int *out) {
  int id = get_global_id(0);
  out[id] = starts[id & 1][id >> 3] + *wholes[id == 15];
}
