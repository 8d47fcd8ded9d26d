// to_local gives the null pointer for global memory. Runtimes with one flat memory return the pointer.
// UNSUPPORTED: on-rusticl, on-pocl, on-intel-cpu
// RUN: %expect-values -cl-std=CL3.0 -cl-ext=+__opencl_c_generic_address_space
// CHECK: out: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
kernel void test(global int *out) {
  local int shared[4];
  const int id = get_global_id(0);
  local int *none = NULL;
  out[id] = to_local(out[id] ? (int *)shared : (int *)out) == none;
}
