kernel void test(global int* out) {
  local int tile[TILE];
  tile[get_local_id(0)] = TILE;
  barrier(CLK_LOCAL_MEM_FENCE);
#ifdef NEGATE
  out[get_global_id(0)] = -tile[0];
#else
  out[get_global_id(0)] = tile[0];
#endif
}
