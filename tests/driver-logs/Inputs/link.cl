#line 1 "blur.cl"
int absent(int x);
kernel void blur(global int* out) { out[0] = absent(1); }
