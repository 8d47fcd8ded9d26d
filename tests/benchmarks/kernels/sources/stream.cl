// Streaming: two reads and one write for each multiply-add.
kernel void stream(global float4* out, global const float4* a, global const float4* b) {
  size_t i = get_global_id(0);
  out[i] = a[i] + 3.0f * b[i];
}
