// Convolution: a window whose width is known only at the launch, indexed with int.
kernel void convolution(global float* out, global const float* in, constant float* weights, int width) {
  int at = get_global_id(0);
  float sum = 0;
  for (int tap = 0; tap < width; tap++) sum += weights[tap] * in[at + tap];
  out[at] = sum;
}
