// Reduction: a strided sum for each work-item, then a tree in local memory.
kernel void reduction(global float* sums, global const float* values, uint count) {
  local float partial[256];
  uint lane = get_local_id(0);
  float sum = 0;
  for (uint i = get_global_id(0); i < count; i += get_global_size(0)) sum += values[i];
  partial[lane] = sum;
  for (uint half_width = get_local_size(0) / 2; half_width > 0; half_width /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane < half_width) partial[lane] += partial[lane + half_width];
  }
  if (lane == 0) sums[get_group_id(0)] = partial[0];
}
