// The product of two square matrices, whose order is a multiple of TILE. A group computes TILE by TILE
// results, from STEP columns of a and STEP rows of b at a time. A work-item holds ROWS by COLUMNS of them.

#define GROUP_WIDTH (TILE / COLUMNS)
#define GROUP_HEIGHT (TILE / ROWS)

kernel __attribute__((reqd_work_group_size(GROUP_WIDTH, GROUP_HEIGHT, 1))) void matmul(
    const global float* a, const global float* b, global float* product, int order) {
  local float from_a[STEP][TILE];
  local float from_b[STEP][TILE];
  const int x = get_local_id(0), y = get_local_id(1);
  const int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  float sums[ROWS][COLUMNS] = {{0}};

  for (int start = 0; start < order; start += STEP) {
    for (int i = y * GROUP_WIDTH + x; i < STEP * TILE; i += GROUP_WIDTH * GROUP_HEIGHT) {
      from_a[i % STEP][i / STEP] = a[(top + i / STEP) * order + start + i % STEP];
      from_b[i / TILE][i % TILE] = b[(start + i / TILE) * order + left + i % TILE];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int k = 0; k < STEP; ++k)
#pragma unroll
      for (int row = 0; row < ROWS; ++row)
#pragma unroll
        for (int column = 0; column < COLUMNS; ++column)
          sums[row][column] += from_a[k][y * ROWS + row] * from_b[k][x * COLUMNS + column];
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  for (int row = 0; row < ROWS; ++row)
    for (int column = 0; column < COLUMNS; ++column)
      product[(top + y * ROWS + row) * order + left + x * COLUMNS + column] = sums[row][column];
}
