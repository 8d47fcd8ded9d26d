// Private arrays with constant and mostly-zero initialisers, indexed at run time.
// RUN: %expect-values
// CHECK: out: 2099 3111 5109 7152 11105 13108 17101 19114 2099 3181 5109 7112 11105 13108 17101 19114
kernel void test(global int *out) {
  int id = get_global_id(0);
  const int primes[8] = {2, 3, 5, 7, 11, 13, 17, 19};
  int sparse[32] = {[3] = 40, [9] = 70};
  char word[] = "compiler";
  sparse[id * 2] += id;
  out[id] = primes[id & 7] * 1000 + sparse[id] + word[id & 7];
}
