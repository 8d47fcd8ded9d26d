// Indices of local and constant memory that differ by a constant, also where the sums wrap.
// RUN: %expect-values
// CHECK: out: 169 214 288 364 2969 3014 3088 3164 5769 5814 5888 5964 8569 8614 8688 8764
constant int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};

kernel void test(global int *out) {
  local int tile[16];
  const uint x = get_local_id(0), zero = out[get_global_id(0)];
  for (uint k = 0; k < 4; ++k) tile[k * 4 | x] = get_group_id(0) * 100 + k * 4 + x;
  barrier(CLK_LOCAL_MEM_FENCE);
  int sum = 0;
  for (uint k = 0; k < 4; ++k) sum += (k + 1) * tile[(k + zero) * 4 + x];
  const uint before = x + zero - 2;
  out[get_global_id(0)] = sum + 7 * tile[before + 10] + 11 * tile[before + 3] + primes[before + 2] * primes[before + 6];
}
