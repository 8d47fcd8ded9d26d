#include "base.h"
kernel void test(global int* out) { *out = BASE + VALUE; }
__constant int salt_1 = 0;
