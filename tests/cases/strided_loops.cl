// Loops over global memory whose stride is known only at run time: of every length, up to the end of the counter's
// range, and with a counter that wraps or goes down.
// Rusticl has no program-scope variables.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values -cl-std=CL3.0 -cl-ext=+__opencl_c_program_scope_global_variables
// CHECK: out: -1296340427 1172864007 1195683152 -1674439224 -1142559216 407373118 -1786111020 1883206341 -1511728372 -1549037993 533043332 -721105527 -1319100442 -369478361 -104508515 -2122833393
global uint table[64] = {11, 48, 85, 21, 58, 95, 31, 68, 4, 41, 78, 14, 51, 88, 24, 61,
                         98, 34, 71, 7, 44, 81, 17, 54, 91, 27, 64, 0, 37, 74, 10, 47,
                         84, 20, 57, 94, 30, 67, 3, 40, 77, 13, 50, 87, 23, 60, 97, 33,
                         70, 6, 43, 80, 16, 53, 90, 26, 63, 100, 36, 73, 9, 46, 83, 19};

kernel void test(global int *out) {
  const int id = get_global_id(0), zero = out[id];
  if (zero) table[id] = 0;
  uint sum = 0;
  for (int k = id; k < 5 * id + id * id / 2; k += 1 + id % 3) sum = sum * 3 + table[k & 63];
  for (uint k = UINT_MAX - 200 + id; k < UINT_MAX - 7 - zero; k += 7 + zero) sum = sum * 3 + table[k & 63];
  for (int k = INT_MIN + 1; k < INT_MIN + 2 * id + 1; k += 3 + zero) sum = sum * 3 + table[k & 63];
  for (uint k = id; k < 0xf0000000 + zero; k += 0x70000000 + zero) sum = sum * 3 + table[k >> 24 & 63];
  for (uint k = 60; k <= 60 + zero; k += -1 - id) sum = sum * 3 + table[k & 63];
  for (long k = 0; k != (2 * id + 1) * 5; k += 5 + zero) sum = sum * 3 + table[k & 63];
  out[id] = sum;
}
