// Every way to write 'inline' gives a body.
// RUN: %expect-values
// CHECK: out: 103 108 117 122 123 128 137 142 159 164 173 178 179 184 193 198
inline int plain(int x);
extern inline int external(int x) { return x * 3; }
static inline int internal(int x) { return x + 100; }
inline __attribute__((always_inline)) int forced(int x) { return plain(x) * 2; }
inline int plain(int x) { return x - 1; }
int declared_first(int x);
inline int declared_first(int x) { return x ^ 5; }
kernel void test(global int *out) {
  int id = get_global_id(0);
  out[id] = external(id) + internal(id) + forced(id) + declared_first(id);
}
