// Tiled matrix product: a group holds 64 by 64 results, and a work-item 4 by 4.
#define TILE 64
#define DEPTH 16
#define EACH 4

kernel __attribute__((reqd_work_group_size(16, 16, 1))) void matrix_product(global float* c,
                                                                            global const float* a,
                                                                            global const float* b, int n) {
  local float left[DEPTH][TILE + 1];
  local float right[DEPTH][TILE];
  int x = get_local_id(0), y = get_local_id(1);
  int row = get_group_id(1) * TILE, column = get_group_id(0) * TILE;
  float sum[EACH][EACH] = {{0}};
  for (int step = 0; step < n; step += DEPTH) {
    for (int i = 0; i < EACH; i++) {
      left[x][y + 16 * i] = a[(row + y + 16 * i) * n + step + x];
      right[y][x + 16 * i] = b[(step + y) * n + column + x + 16 * i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < DEPTH; k++)
      for (int i = 0; i < EACH; i++)
        for (int j = 0; j < EACH; j++) sum[i][j] += left[k][y + 16 * i] * right[k][x + 16 * j];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  for (int i = 0; i < EACH; i++)
    for (int j = 0; j < EACH; j++) c[(row + y + 16 * i) * n + column + x + 16 * j] = sum[i][j];
}
