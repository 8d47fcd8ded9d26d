// Vectorized by hand: a polynomial by Horner's rule, on 16 values at a time.
kernel void polynomial(global float16* out, global const float16* in, constant float* factors, int degree) {
  float16 x = in[get_global_id(0)];
  float16 sum = 0;
  for (int i = 0; i <= degree; i++) sum = sum * x + factors[i];
  out[get_global_id(0)] = sum;
}
