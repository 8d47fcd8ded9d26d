// The repeated lines give compression something to gain.
kernel void plain(global int* out) {
  out[0] = out[0] * out[0] + out[0] * out[0];
  out[1] = out[1] * out[1] + out[1] * out[1];
  out[2] = out[2] * out[2] + out[2] * out[2];
}
