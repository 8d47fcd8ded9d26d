// Stencil: one step of diffusion over seven points of a cube.
kernel void stencil(global float* next, global const float* now, int n) {
  int x = get_global_id(0), y = get_global_id(1), z = get_global_id(2);
  int at = (z * n + y) * n + x;
  if (x == 0 || y == 0 || z == 0 || x == n - 1 || y == n - 1 || z == n - 1) {
    next[at] = now[at];
    return;
  }
  float around = now[at - 1] + now[at + 1] + now[at - n] + now[at + n] + now[at - n * n] + now[at + n * n];
  next[at] = 0.4f * now[at] + 0.1f * around;
}
