// Geometry: each vertex is blended from its places under 16 matrices.
kernel void transform(global float4* out, global const float4* vertices, constant float4* columns) {
  float4 vertex = vertices[get_global_id(0)];
  float4 sum = 0;
  for (int matrix = 0; matrix < 16; matrix++) {
    constant float4* c = columns + 4 * matrix;
    sum += (c[0] * vertex.x + c[1] * vertex.y + c[2] * vertex.z + c[3]) * vertex.w;
  }
  out[get_global_id(0)] = sum;
}
