// Unroll hints on loops that start with a switch, have several latches, share an exit or never repeat.
// RUN: %expect-values
// CHECK: out: 5850 10554 10554 44098 48609 57593 12641 62390 250 42570 24058 24426 1545 32513 8097 12518
kernel void test(global int *out) {
  int id = get_global_id(0);
  uint h = out[id] + id;
  int i = 0;
#pragma unroll
  do {
    switch (h & 3) {
      case 0: case 1: h += 5; continue;
      case 2: h *= 3; break;
    }
    h ^= i;
  } while (++i < 6);
#pragma unroll 4
  while (i < id + 9) {
    if (++i & 1) continue;
#pragma nounroll
    for (;;) {
      h = h * 7 + 1;
      if (h % 13 == 0) goto done;
      if (h & 4) break;
    }
  }
done:
#pragma unroll
  for (int k = 0; k < 3; k++) {
    h += 11;
    break;
  }
  out[id] = h & 0xffff;
}
