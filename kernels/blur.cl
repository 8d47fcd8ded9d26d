#include "common.h"

// A work-group is TILE by TILE work-items, one for each pixel.
#ifndef TILE
#define TILE 16
#endif
#define SPAN (TILE + 2 * RADIUS)

// Blurs an RGBA picture whose rows follow each other without padding. Its edges repeat outwards.
//
// Neighbouring pixels need nearly the same inputs. So the group first copies its tile, with a border of
// RADIUS, into local memory, and each pixel is read from global memory about once.
kernel __attribute__((reqd_work_group_size(TILE, TILE, 1))) void blur(global const uchar4* input,
                                                                      global uchar4* output, int width,
                                                                      int height) {
  local uchar4 tile[SPAN][SPAN];
  int column = get_local_id(0), row = get_local_id(1);
  int x = get_global_id(0), y = get_global_id(1);
  int left = x - column - RADIUS, top = y - row - RADIUS;

  // The tile has more pixels than the group has work-items, so some copy several.
  for (int j = row; j < SPAN; j += TILE)
    for (int i = column; i < SPAN; i += TILE)
      tile[j][i] = input[clamp(top + j, 0, height - 1) * width + clamp(left + i, 0, width - 1)];
  barrier(CLK_LOCAL_MEM_FENCE);

  // Only after the barrier may the work-items outside the picture leave.
  if (x >= width || y >= height) return;
  float4 sum = 0.0f;
  for (int dy = -RADIUS; dy <= RADIUS; ++dy)
    for (int dx = -RADIUS; dx <= RADIUS; ++dx)
      sum += blur_weight(dx, dy) * convert_float4(tile[row + RADIUS + dy][column + RADIUS + dx]);
  output[y * width + x] = convert_uchar4_sat_rte(sum);
}
