// A generic pointer chosen at run time from global, local and private memory or null, and cast back.
// Rusticl has no generic pointers.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values -cl-std=CL3.0 -cl-ext=+__opencl_c_generic_address_space
// CHECK: out: 214 416 618 -1 222 424 626 -1 230 432 634 -1 238 440 642 -1
__attribute__((noinline)) int bump(int *p) { return p ? (*p += 7) : -1; }
kernel void test(global int *out) {
  local int shared[4];
  int id = get_global_id(0), lane = get_local_id(0), own = 300 + id;
  shared[lane] = 200 + id;
  out[id] = 100 + id;
  int *p = lane == 0 ? (int *)&out[id] : lane == 1 ? (int *)&shared[lane] : lane == 2 ? (int *)&own : (int *)0;
  int r = bump(p);
  if (lane == 0) r += *to_global(p);
  if (lane == 1) r += *to_local(p);
  if (lane == 2) r += *to_private(p);
  out[id] = r;
}
