// Fixed point: an int moved to Q31 in a long.
// RUN: %expect-values
// CHECK: out: 42 85 128 170 213 256 298 341 384 426 469 512 554 597 640 682
kernel void test(global int *out) {
  int id = get_global_id(0);
  int x = out[id] + id + 1;
  long q31 = (long)x << 31;
  out[id] = (int)(q31 / 3 >> 24);
}
