// An integer overload of fma is added; calls with floats must still reach the built-in.
// RUN: %expect-values
// CHECK: out: 100 250 400 550 700 850 1000 1150 1300 1450 1600 1750 1900 2050 2200 2350
__attribute__((overloadable)) int fma(int a, int b, int c) { return a * b + c; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  float a = id + 0.5f, b = 1.5f + out[id], c = b - 1.25f;
  out[id] = 100 * fma(a, b, c);
}
