// Division of 128-bit integers, and their conversion to and from floating point.
// RUN: %expect-values
// CHECK: out: -391716547 1474113595 -58623288 -2037573235 897282512 -127227547 1236426575 309807013 40121 645490988 655105987 -908506239 1063366006 -581543197 -1792442255 525571200
kernel void test(global int *out) {
  int id = get_global_id(0);
  long long a = (long long)(out[id] + id - 8) * 0x123456789abcdefL * 0xfedcba987654321L + 12345;
  long long b = ((long long)(id % 3 - 1) << (id * 6)) + 1000003;
  unsigned long long u = (unsigned long long)a / (unsigned long long)b + (unsigned long long)a % 1000000007;
  long long back = (long long)(double)a + (unsigned long long)(float)(u >> 2);
  long long all = a / b + a % b + u + back;
  out[id] = (int)all ^ (int)(all >> 32) ^ (int)(all >> 64) ^ (int)(all >> 96);
}
