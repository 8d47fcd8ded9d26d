#define BINS 256

// Counts how often each byte value occurs, for any global size. The host must zero the 256 `bins` first.
//
// Atomics on global memory are slow when many work-items want one bin. So each work-group counts in local
// memory, and adds to each global bin only once.
kernel void histogram(global const uchar* bytes, global uint* bins, uint count) {
  local uint group_bins[BINS];
  size_t me = get_local_id(0);
  size_t group_size = get_local_size(0);

  for (size_t bin = me; bin < BINS; bin += group_size) group_bins[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (size_t i = get_global_id(0); i < count; i += get_global_size(0)) atomic_inc(&group_bins[bytes[i]]);
  barrier(CLK_LOCAL_MEM_FENCE);

  for (size_t bin = me; bin < BINS; bin += group_size)
    if (group_bins[bin] != 0) atomic_add(&bins[bin], group_bins[bin]);
}
