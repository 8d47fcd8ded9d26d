// product[i] = a[i] * b[i], for any global size.
//
// Each work-item strides through the arrays by the global size. Neighbours then touch neighbouring
// elements, which lets a GPU merge their reads, and the host may launch as few as fill the device.
kernel void array_multiply(global const float* a, global const float* b, global float* product, uint count) {
  for (size_t i = get_global_id(0); i < count; i += get_global_size(0)) product[i] = a[i] * b[i];
}
