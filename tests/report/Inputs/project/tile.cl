// One kibibyte holds 256 floats.

kernel void reverse(global float* data) {
  local float first;
  local float tile[512];
  size_t i = get_local_id(0);
  tile[i] = first = data[i];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[i] = tile[511 - i] + first;
}
