kernel void scale(global float* data) {
  size_t i = get_global_id(0);
  data[i] *= 2.0f
}
