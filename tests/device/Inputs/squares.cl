#include "squares.h"
// A remark that must stay at home.
kernel void test(global int* out) { out[get_global_id(0)] = square(get_global_id(0)) + OFFSET; }
