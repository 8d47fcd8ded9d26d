// ROCm's driver takes a level of optimization.
// REQUIRES: rocm-device-libs
// RUN: for level in "" -O0 -O3 -Oz; do oclc %s --target amd:gfx1030 $level -o %t$level.hsaco || exit; done
// RUN: cmp %t.hsaco %t-O3.hsaco
// RUN: not cmp -s %t.hsaco %t-O0.hsaco
// RUN: not cmp -s %t.hsaco %t-Oz.hsaco
kernel void mix_words(global uint* words) {
  uint x = words[get_global_id(0)];
  for (int i = 0; i < 32; i++) x = x * words[i] + (x >> 3);
  words[get_global_id(0)] = x;
}
