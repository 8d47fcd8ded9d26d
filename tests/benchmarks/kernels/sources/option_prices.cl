// Double precision: the Black-Scholes price of a call, over eight terms.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

static double normal(double x) { return 0.5 * erfc(-x * M_SQRT1_2); }

kernel void option_prices(global float* out, global const float* in) {
  double spot = 50.0 + 100.0 * in[get_global_id(0)];
  double sum = 0;
  for (int term = 1; term <= 8; term++) {
    double years = 0.25 * term, strike = 90.0 + 2.5 * term;
    double spread = 0.3 * sqrt(years);
    double d = (log(spot / strike) + 0.065 * years) / spread;
    sum += spot * normal(d) - strike * exp(-0.02 * years) * normal(d - spread);
  }
  out[get_global_id(0)] = sum;
}
