// C++ for OpenCL: templates, references, lambdas, constructors and constant objects.
// Rusticl has no generic pointers.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values -cl-std=CLC++2021 -cl-ext=+__opencl_c_generic_address_space
// CHECK: out: 21 44 69 126 177 219 348 435 481 558 581 602 623 644 665 686
template <typename T, int N> struct Ring {
  T cells[N] = {};
  int at = 0;
  void push(const T& value) { cells[at++ % N] = value; }
  template <typename F> T fold(F step) const {
    T sum = 0;
    for (const T& cell : cells) sum = step(sum, cell);
    return sum;
  }
};
struct Counted {
  explicit Counted(int& count) : count(count) { ++count; }
  ~Counted() { count *= 3; }
  int& count;
};
namespace shapes { constexpr int min(int a, int b) { return a < b ? a : b; } }
kernel void test(global int *out) {
  int id = get_global_id(0), count = id;
  Ring<int, 3> ring;
  for (int i = 0; i <= id; i++) ring.push(shapes::min(i * i, 50));
  { Counted scope(count); }
  out[id] = ring.fold([&](int sum, int cell) { return sum * 2 + cell + count; });
}
