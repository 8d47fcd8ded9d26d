// Rows of a local table at constant distances, and an index that all work-items share, made by built-ins.
__attribute__((reqd_work_group_size(256, 1, 1))) kernel void table_rows(global float* out, global const float* in) {
  local float table[16 * 256];
  const int x = get_local_id(0), rows = get_work_dim() * 16;
  for (int row = 0; row < 16; ++row) table[row * 256 + x] = in[get_global_id(0)] + row;
  barrier(CLK_LOCAL_MEM_FENCE);
  float sum = 0;
  for (int shift = 0; shift < rows; ++shift)
    for (int row = 0; row < 16; ++row) sum += table[row * 256 + (x + shift) % 256] * in[mad24(min(shift, 7), 16, row)];
  out[get_global_id(0)] = sum;
}
