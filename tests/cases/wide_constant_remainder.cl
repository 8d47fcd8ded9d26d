// A constant that ends in ULL has 128 bits, so this generator of random numbers divides in 128 bits.
// RUN: %expect-values
// CHECK: out: 1 376319 42141 999253 314287 269559 373684 968336 409833 376956 134749 959050 367641 358620 558991 154087
kernel void test(global int *out) {
  int id = get_global_id(0);
  ulong state = (ulong)(out[id] + id) << 4 * id, modulus = out[id] + 1000003;
  out[id] = (state * 6364136223846793005ULL + 1ULL) % modulus + state % 1009ULL;
}
