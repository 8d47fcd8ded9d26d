// MODE 0 is slow and 1 is quick. The others are wrong, do not compile, hang and crash.
#if MODE == 3
#error this mode is unfinished
#endif
kernel void wait(volatile global int* out) {
  for (int i = 0; i < (MODE == 0 ? 3000000 : 1); i += MODE != 4) out[get_global_id(0)] = i;
  for (int i = 0; i < WIDTH; ++i) out[get_global_id(0) + i * get_global_size(0)] = MODE == 2 ? 6 : 7;
  if (MODE == 5) out[1L << 44] = 0;
}
