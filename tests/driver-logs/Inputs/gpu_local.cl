kernel void k(global int* out) {
  local int big[100000];
  big[out[0]] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[0] = big[out[1]];
}
