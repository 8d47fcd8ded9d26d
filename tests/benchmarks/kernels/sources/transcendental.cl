// Transcendental math, at full precision.
kernel void transcendental(global float* out, global const float* in) {
  float x = in[get_global_id(0)];
  float sum = 0;
  for (int i = 0; i < 16; i++) {
    x += 0.37f;
    sum += sin(x) * exp(-0.1f * x) + pow(x, 0.7f) * log(x + 1.0f) + cos(2.0f * x) / sqrt(x);
  }
  out[get_global_id(0)] = sum;
}
