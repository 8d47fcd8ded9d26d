kernel void other(global int* out) { *out = VALUE; }
