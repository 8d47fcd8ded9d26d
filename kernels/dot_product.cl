// The dot product of two arrays of `count` float4. Each work-group writes one partial sum, and the host
// adds those up: work-groups cannot wait for each other.
//
// `scratch` needs one float for each work-item of a group, whose size need not be a power of two.
kernel void dot_product(global const float4* a, global const float4* b, global float* partial_sums,
                        local float* scratch, uint count) {
  size_t i = get_global_id(0);
  size_t me = get_local_id(0);
  // A work-item beyond the end may not return, for all must reach the barriers. It adds zero instead.
  scratch[me] = i < count ? dot(a[i], b[i]) : 0.0f;

  // Each round folds the upper half of the values onto the lower half.
  for (size_t left = get_local_size(0); left > 1;) {
    size_t kept = (left + 1) / 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (me + kept < left) scratch[me] += scratch[me + kept];
    left = kept;
  }
  if (me == 0) partial_sums[get_group_id(0)] = scratch[0];
}
