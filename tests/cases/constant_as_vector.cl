// A scalar constant reinterpreted as a vector, here to get the high word of a rounding constant.
// RUN: %expect-values
// CHECK: out: 1127743488 1127743489 1127743490 1127743491 1127743492 1127743493 1127743494 1127743495 1127743496 1127743497 1127743498 1127743499 1127743500 1127743501 1127743502 1127743503
#define ROUNDER 0x1.8p52
kernel void test(global int *out) { out[get_global_id(0)] = as_int2(ROUNDER).y + get_global_id(0); }
