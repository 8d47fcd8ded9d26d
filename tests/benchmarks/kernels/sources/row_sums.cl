// Matrix times vector: a work-item walks along its row, indexed with int.
kernel void row_sums(global float* out, global const float* matrix, global const float* vector, int n) {
  int row = get_global_id(0);
  float sum = 0;
  for (int column = 0; column < n; column++) sum += matrix[row * n + column] * vector[column];
  out[row] = sum;
}
