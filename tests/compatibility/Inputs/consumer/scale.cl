#ifdef cl_khr_fp64
typedef double wide;
#else
typedef float wide;
#endif

kernel void scale(global int* cells, int by) {
  size_t i = get_global_id(0);
  cells[i] = (int)((wide)i * by) * FACTOR + OFFSET;
}
