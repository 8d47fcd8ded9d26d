kernel void square(global float* data) {
  size_t i = get_global_id(0);
  double wide = data[i];
  data[i] = 0;
}
