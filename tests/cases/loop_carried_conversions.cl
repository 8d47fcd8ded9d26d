// A conversion that a loop carries to its next round keeps its saturation and its rounding.
// RUN: %expect-values
// CHECK: out: 20 1020 2020 3020 4020 5020 6020 7020 8020 9020 10020 11020 12020 12720 12720 12720
kernel void test(global int* out) {
  int id = get_global_id(0);
  char total = 0;
  int2 rounded = 0;
  for (int i = out[id]; i < 10; i++) total = convert_char_sat(total + id);
  for (int i = out[id]; i < 10; i++) rounded = convert_int2_rtp(convert_float2(rounded) + 0.25f);
  out[id] = 100 * total + rounded.x + rounded.y;
}
