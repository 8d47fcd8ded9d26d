// One time step of `count` bodies under gravity, with G = 1. A position holds the body's mass in w.
// Positions are read from one buffer and written to another, for other work-items still need the old ones.
#include "common.h"

// The acceleration that `other` gives a body at `position`. `softening`, a length above zero, bounds the
// force of a close encounter. It also makes a body's pull on itself zero, so the loops need not skip it.
static inline real4 pull(real4 position, real4 other, real softening) {
  real4 way = (real4)(other.xyz - position.xyz, 0);
  real inverse_distance = rsqrt(dot(way, way) + softening * softening);
  return way * (other.w * inverse_distance * inverse_distance * inverse_distance);
}

// Semi-implicit Euler: moving with the new velocity keeps orbits from spiralling outwards.
static inline real4 advance(real4 position, global real4* velocity, real4 acceleration, real time_step) {
  *velocity += acceleration * time_step;
  return (real4)(position.xyz + (*velocity).xyz * time_step, position.w);
}

// Each work-item reads every body from global memory.
kernel void nbody_direct(global const real4* positions, global real4* new_positions, global real4* velocities,
                         uint count, real time_step, real softening) {
  size_t i = get_global_id(0);
  if (i >= count) return;
  real4 position = positions[i];
  real4 acceleration = 0;
  for (uint j = 0; j < count; ++j) acceleration += pull(position, positions[j], softening);
  new_positions[i] = advance(position, &velocities[i], acceleration, time_step);
}

// Each work-group reads every body once, a tile at a time. `tile` needs one real4 for each work-item of a group.
kernel void nbody_tiled(global const real4* positions, global real4* new_positions, global real4* velocities,
                        uint count, real time_step, real softening, local real4* tile) {
  size_t i = get_global_id(0);
  uint me = get_local_id(0);
  uint tile_size = get_local_size(0);
  // A work-item beyond the end still helps to fill the tiles, and must reach the barriers.
  real4 position = i < count ? positions[i] : (real4)(0);
  real4 acceleration = 0;

  for (uint first = 0; first < count; first += tile_size) {
    uint filled = min(tile_size, count - first);
    if (me < filled) tile[me] = positions[first + me];
    barrier(CLK_LOCAL_MEM_FENCE);  // The tile is full.
    for (uint j = 0; j < filled; ++j) acceleration += pull(position, tile[j], softening);
    barrier(CLK_LOCAL_MEM_FENCE);  // All are done with it.
  }
  if (i < count) new_positions[i] = advance(position, &velocities[i], acceleration, time_step);
}
