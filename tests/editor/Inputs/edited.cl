#include "types.h"

// A user's overload must not hide the built-in ones.
__attribute__((overloadable)) int sqrt(int n) { return n / 2; }

kernel void edited(global real* out) {
  int unused;
  out[get_global_id(0)] = sqrt(out[0]) * SCALE + sqrt(4);
#if defined(__NV_CL_C_VERSION) || !defined(cl_khr_fp16)
  out[1] = undeclared;
#endif
}
