// The softmax of each row of a matrix, with one work-group for each row. That takes two reductions, which are
// quicker with sub-groups: those exchange values through registers. For NVIDIA, compile with
// -cl-ext=+cl_khr_subgroups.

#define GROUP_SIZE 256

// Gives `value` its maximum or its sum over the work-group.
#ifdef cl_khr_subgroups
#define REDUCE(operation, value, scratch)                                                  \
  do {                                                                                     \
    value = sub_group_reduce_##operation(value);                                           \
    if (get_sub_group_local_id() == 0) scratch[get_sub_group_id()] = value;                \
    barrier(CLK_LOCAL_MEM_FENCE);                                                          \
    value = scratch[0];                                                                    \
    for (uint i = 1; i < get_num_sub_groups(); ++i) value = operation(value, scratch[i]);  \
  } while (0)
#else
#define REDUCE(operation, value, scratch)                                                  \
  do {                                                                                     \
    uint me = get_local_id(0);                                                             \
    scratch[me] = value;                                                                   \
    for (uint kept = GROUP_SIZE / 2; kept > 0; kept /= 2) {                                \
      barrier(CLK_LOCAL_MEM_FENCE);                                                        \
      if (me < kept) scratch[me] = operation(scratch[me], scratch[me + kept]);             \
    }                                                                                      \
    barrier(CLK_LOCAL_MEM_FENCE);                                                          \
    value = scratch[0];                                                                    \
  } while (0)
#endif

#define add(x, y) ((x) + (y))

__attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))
kernel void softmax(global const float* input, global float* output, uint columns) {
  local float maxima[GROUP_SIZE], sums[GROUP_SIZE];
  input += get_group_id(0) * columns;
  output += get_group_id(0) * columns;

  // Subtracting the maximum keeps exp() from overflowing.
  float greatest = -FLT_MAX;
  for (uint i = get_local_id(0); i < columns; i += GROUP_SIZE) greatest = max(greatest, input[i]);
  REDUCE(max, greatest, maxima);

  float sum = 0;
  for (uint i = get_local_id(0); i < columns; i += GROUP_SIZE) sum += exp(input[i] - greatest);
  REDUCE(add, sum, sums);

  for (uint i = get_local_id(0); i < columns; i += GROUP_SIZE) output[i] = exp(input[i] - greatest) / sum;
}
