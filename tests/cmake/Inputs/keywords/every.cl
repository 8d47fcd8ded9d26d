#include <found.h>

_Static_assert(LARGER(ONE, TWO) + sizeof(TEXT) + BARE + FROM_HEADER == 8, "the definitions");
_Static_assert(__OPENCL_C_VERSION__ + __FAST_RELAXED_MATH__ == 201, "the options");

kernel void every(global REAL* out) { *out = STEPS; }
