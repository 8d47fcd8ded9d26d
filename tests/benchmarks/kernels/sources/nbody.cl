// N-body: the pull of every body on every other, a tile of bodies at a time.
kernel void nbody(global float4* pull, global const float4* bodies, local float4* tile, int count) {
  int lane = get_local_id(0), width = get_local_size(0);
  float4 self = bodies[get_global_id(0)];
  float3 sum = 0;
  for (int first = 0; first < count; first += width) {
    tile[lane] = bodies[first + lane];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = 0; i < width; i++) {
      float4 other = tile[i];
      float3 offset = other.xyz - self.xyz;
      float inverse = rsqrt(dot(offset, offset) + 0.01f);
      sum += offset * (other.w * inverse * inverse * inverse);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  pull[get_global_id(0)] = (float4)(sum, 0);
}
