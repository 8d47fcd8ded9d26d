// A define may have the name of a function, or of a parameter, in the headers that oclc reads.
// RUN: %expect-values -Dstep=4 -Dmix=3 -Dx=2 -DT=int -DSPACE=1
// RUN: %expect-values -Dstep=4 -Dmix=3 -Dx=2 -DT=int -DSPACE=1 -DFULL_HEADER
// CHECK: out: 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10
#ifdef FULL_HEADER
typedef struct {
  int value;
} Wrapped;
int __attribute__((overloadable)) abs(Wrapped wrapped) { return wrapped.value; }
#endif

kernel void test(global T* out) { out[get_global_id(0)] = step + mix + x + SPACE; }
