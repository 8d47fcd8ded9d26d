// Zeros and a NaN that the specification prescribes. Each result is 1 if right.
// REQUIRES: target-ptx
// RUN: %expect-values
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
kernel void test(global int *out) {
  int id = get_global_id(0);
  float zero = out[id], whole, r[4];
  r[0] = fract(-zero, &whole);
  r[1] = tanpi(zero + 1);
  r[2] = atanpi(-(double)zero);
  r[3] = isnan(normalize(zero / zero)) ? -0.0f : 1;
  out[id] = as_uint(r[id & 3]) == 0x80000000;
}
