#line 7 "inc/a.h"
int helper(int x) { return x + missing; }
#line 3 "k.cl"
kernel void k(global int* out) { out[0] = helper(1) + other; }
