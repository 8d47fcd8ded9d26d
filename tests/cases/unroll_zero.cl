// A count of 0 keeps the loop rolled, as it does from Clang 19 on.
// RUN: %expect-values
// CHECK: out: 18 18 18 18 18 18 18 18 18 18 18 18 18 18 18 18
#define ROUNDS 2
kernel void test(global int* out) {
  size_t id = get_global_id(0);
#pragma unroll 0
  for (int i = 0; i < 4; i++) out[id] += i;
#pragma unroll(ROUNDS - 2)
  for (int i = 0; i < 4; i++) out[id] += i;
#pragma unroll ROUNDS > 1 ? 0 : 4
  for (int i = 0; i < 4; i++) out[id] += i;
}
