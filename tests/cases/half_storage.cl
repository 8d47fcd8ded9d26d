// Half used only as a storage format, with scalar, vector, aligned and explicitly rounded loads and stores.
// RUN: %expect-values
// CHECK: out: 2000 8 2016 24 2032 40 2048 56 2064 72 2080 88 2096 104 2112 120
kernel void test(global int *out) {
  int id = get_global_id(0);
  ushort raw[8] __attribute__((aligned(16)));
  private half *h = (private half *)raw;
  vstore_half_rtz(2049.0f + id, 0, h);
  vstore_half_rtp(2049.0f + id, 1, h);
  vstorea_half4((float4)(0.5f, id, -2.0f, 8.0f), 1, h);
  float2 ends = vload_half2(0, h);
  out[id] = (int)(ends.y - ends.x) * 1000 + (int)(vloada_half4(1, h).y * vload_half(7, h));
}
