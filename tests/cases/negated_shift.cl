// A negation comes before the shift that follows it, also for an int that is half of a long.
// RUN: %expect-values
// CHECK: out: 0 0 1000 1000 -2003 -2003 -3003 -3003 -4006 -4006 -5006 -5006 -6009 -6009 -6993 -6993

kernel void test(global int* out) {
  const ulong wide = (get_global_id(0) + out[get_global_id(0)]) * 0x300000005;
  const int low = wide, high = wide >> 32;
  out[get_global_id(0)] = ((-low >> 1) + high) * 1000 ^ ((-high >> 2) + (int)get_local_id(0));
}
