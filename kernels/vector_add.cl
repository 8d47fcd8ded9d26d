// sum[i] = a[i] + b[i], with one work-item for each element.
//
// Before OpenCL 2.0 the global size must be a multiple of the work-group size. So the host rounds it up,
// and the work-items beyond `count` do nothing.
kernel void vector_add(global const float* a, global const float* b, global float* sum, uint count) {
  size_t i = get_global_id(0);
  if (i < count) sum[i] = a[i] + b[i];
}
