#line 1 "blur.cl"
#line 1 "include/common: v2.h"
#define SCALE(x) ((x) * missing)
int twice(int x) { return 2 * x; }
#line 2 "blur.cl"
kernel void blur(global int* out) {
  if (out[0] = 1) out[1] = SCALE(2);
  out[2] = twice(1, 2);
  out[3] = 4
}
