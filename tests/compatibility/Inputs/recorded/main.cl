#include "value.h"
int part(void);
kernel void test(global int* out) { *out = VALUE + part(); }
