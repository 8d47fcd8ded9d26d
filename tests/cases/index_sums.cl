// Indices that oclc adds in 64 bits: terms that are negative, that cancel, or that must wrap.
// RUN: %expect-values
// CHECK: out: 150 230 336 486 624 782 916 1086 1326 1498 1712 1934 2076 2238 2494 2766
constant int primes[] = {2,  3,  5,  7,  11, 13, 17, 19, 23, 29, 31, 37,
                         41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89};

kernel void test(global int *out) {
  int id = get_global_id(0), zero = out[id], sum = 0;
  int before = id - 4, far = zero + INT_MAX - 20;
  for (int k = 4; k < 7 + zero; k++) sum += primes[before + k];
  for (int k = 3 + zero; k >= 0; k -= 2) sum += 2 * primes[id + 5 - k];
  for (int k = far; k < far + 2; k++) sum += 3 * primes[k - far + id];
  for (int k = -1; k <= zero; k++) sum += 5 * primes[1 + k + id];
  uint top = zero - 1;
  for (int k = 0; k < 2 + zero; k++) sum += 7 * primes[(int)(top + id + k) + 1];
  out[id] = sum + 11 * (primes + 8)[before - 3];
}
