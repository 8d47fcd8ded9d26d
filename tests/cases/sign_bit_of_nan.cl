// Changing a float's sign bit, as an integer or with copysign, keeps the other bits of a NaN.
// RUN: %expect-values
// CHECK: out: 31 31 31 31 31 31 31 31 31 31 31 31 31 31 31 31

kernel void test(global int* out) {
  const uint id = get_global_id(0), bits = 0xffc01230 + id;
  volatile float stored = as_float(bits), results[4];
  const float nan = stored;
  results[0] = as_float(as_uint(nan) & 0x7fffffff);
  results[1] = as_float(as_uint(nan) ^ 0x80000000);
  results[2] = as_float(as_uint(nan) | 0x80000000);
  results[3] = copysign(nan, (float)id);
  int3 exponents;
  const bool keepsNan = isnan(frexp((float3)nan, &exponents).z);
  out[id] = (as_uint(results[0]) == bits - 0x80000000) + 2 * (as_uint(results[1]) == bits - 0x80000000) +
            4 * (as_uint(results[2]) == bits) + 8 * !signbit(results[3]) + 16 * keepsNan;
}
