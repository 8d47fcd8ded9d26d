#line 1 "blur.cl"
kernel void blur(global int* out) {
  out[0] = 1 / 0;
}
