// Initializers hold whole variables' addresses, offsets into them, and both as generic pointers.
// PoCL 7.1 crashes on an array of global pointers, from source too.
// Rusticl has no generic pointers.
// UNSUPPORTED: on-pocl, on-rusticl
// RUN: %expect-values -cl-std=CL3.0 -cl-ext=+__opencl_c_generic_address_space
// CHECK: out: 13141 23242 13141 23242 13141 23242 13141 23242 13141 23242 13141 23242 13141 23242 13141 23242
global int one = 1, two = 2;
global int rest[3] = {0, 3, 4};
typedef struct { global int *whole; generic int *part; generic int *other; global int *inner; } Mixed;
global Mixed mixed[2] = {{&one, &rest[1], &one, &rest[2]}, {&two, &rest[1], &two, rest + 2}};
global int *global bare[2] = {&one, &two};
kernel void test(global int *out) {
  int odd = get_global_id(0) & 1;
  Mixed m = mixed[odd];
  out[get_global_id(0)] = *m.whole * 10000 + *m.part * 1000 + *m.other * 100 + *m.inner * 10 + *bare[odd];
}
