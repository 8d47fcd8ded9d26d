#ifndef VALUE
#define VALUE int
#define FACTOR 1
#endif
#ifndef BASE
#define BASE 0
#endif

kernel void fill(global int* out, VALUE value) {
#ifdef NEGATE
  value = -value;
#endif
  *out = BASE + FACTOR * value;
}
