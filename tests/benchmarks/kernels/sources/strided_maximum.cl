// So few work-items that each must have several loads in flight, with a stride that is known only at run time.
kernel void strided_maximum(global float* greatest, global const float* values, int count) {
  const int stride = get_global_size(0);
  float best = 0;
  for (int i = get_global_id(0); i < count; i += stride) best = fmax(best, values[i]);
  greatest[get_global_id(0)] = best;
}
