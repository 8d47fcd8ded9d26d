// These built-ins have results for operands with which signed arithmetic overflows.
// RUN: %expect-values
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
kernel void test(global int *out) {
  int id = get_global_id(0);
  int zero = out[id] & 1;
  int most = INT_MAX - zero, least = INT_MIN + zero;
  long mostLong = LONG_MAX - zero, leastLong = LONG_MIN + zero;
  switch (id % 8) {
    case 0: out[id] = abs(least) >> 31; break;
    case 1: out[id] = abs(leastLong) >> 63; break;
    case 2: out[id] = abs_diff(most, least) >> 31; break;
    case 3: out[id] = abs_diff(leastLong, mostLong) >> 63; break;
    case 4: out[id] = mad_sat(mostLong, 1L, 5L + zero) == LONG_MAX; break;
    case 5: out[id] = mad_sat(leastLong, 1L, -5L - zero) == LONG_MIN; break;
    case 6: out[id] = rhadd(most, most) == INT_MAX && hadd(least, least) == INT_MIN; break;
    case 7: out[id] = rotate(most, least) == INT_MAX; break;
  }
}
