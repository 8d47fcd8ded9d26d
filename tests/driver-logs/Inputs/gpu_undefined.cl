int scale(int x);
kernel void k(global int* out) { out[0] = scale(out[1]); }
