// A sum of squares over a counted loop. For GPUs, LLVM turns it into a closed form of 33 bits.
// RUN: %expect-values
// CHECK: out: 0 -1295505460 -1724114088 -393929052 -708020816 -1774492548 1593519880 1697978708 -569219232 -21209812 -61063496 203116548 1663227152 916197852 -1146074520 663274164
kernel void test(global int *out) {
  int id = get_global_id(0);
  uint n = out[id] + id * 5000, squares = 0;
  for (uint k = 0; k < n; k++) squares += k * k;
  out[id] = squares;
}
