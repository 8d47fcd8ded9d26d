// Null pointers stay null through the generic space, and a pointer is in one named space alone.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values -cl-std=CL3.0 -cl-ext=+__opencl_c_generic_address_space
// CHECK: out: 127 127 127 127 127 127 127 127 127 127 127 127 127 127 127 127
kernel void test(global int *out) {
  local int shared[4];
  const int id = get_global_id(0);
  local int *never = out[id] ? shared : NULL, *none = NULL;
  global int *nothing = NULL;
  int *chosen = never, *present = shared;
  out[id] = (chosen == NULL) + 2 * ((local int *)chosen == NULL) + 4 * ((int *)none == nothing) +
            8 * (present != NULL) + 16 * (to_global(present) != out) + 32 * (to_local(present) == shared) +
            64 * (present != out);
}
