// Overloads of names that the C library has too, as functions and in C++ as templates, friends and by `using`.
// RUN: %expect-values
// RUN: %expect-values -cl-std=CLC++1.0
// CHECK: out: 153 153 153 153 153 153 153 153 153 153 153 153 153 153 153 153
#ifdef __cplusplus
template <typename T> T *sqrt(T *p) { return p; }
namespace own { int exp(int n) { return n; } }
using own::exp;
struct Angle { friend int floor(Angle) { return 0; } };
#else
int __attribute__((overloadable)) sqrt(int n) { return n; }
int __attribute__((overloadable)) exp(int n) { return n; }
#endif
kernel void test(global int *out) {
  float zero = out[get_global_id(0)];
  out[get_global_id(0)] = (int)rint(100 * sqrt(zero + 2.25f)) + (int)rint(exp(zero + 1.1f)) + (int)floor(zero + 0.5f);
}
