kernel void precise(global REAL* out) { *out *= *out; }
