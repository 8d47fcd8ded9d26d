kernel void k(global int* out) {
  int x = 1.5f;
  out[0] == x;
  out[1] = 1 / 0;
#warning mind this
}
