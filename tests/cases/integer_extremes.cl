// Built-ins whose results are defined for the least and greatest integers. The result counts wrong ones.
// RUN: %expect-values
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
#define TRY(T, least, most)                                                                        \
  {                                                                                                \
    T low = least + zero, high = most - zero;                                                      \
    wrong += (abs(low) <= most) + (abs((T##3)low).z <= most) + (abs_diff(low, high) != (u##T)-1) + \
             (abs_diff((T##2)high, (T##2)low).y != (u##T)-1) + (hadd(high, high) != most) +        \
             (rhadd(low, low) != least) + (add_sat(high, high) != most) +                          \
             (sub_sat(low, high) != least) + (mad_sat(low, high, low) != least);                   \
  }
kernel void test(global int *out) {
  int zero = out[get_global_id(0)], wrong = 0;
  TRY(char, CHAR_MIN, CHAR_MAX) TRY(short, SHRT_MIN, SHRT_MAX) TRY(int, INT_MIN, INT_MAX) TRY(long, LONG_MIN, LONG_MAX)
  out[get_global_id(0)] = 1 + wrong;
}
