// A 128-bit integer that a loop carries from round to round, which SPIR-V holds as an array of words.
// RUN: %expect-values
// CHECK: out: 10100 10201 10302 10403 10504 10605 10706 10807 10908 11009 11110 11211 11312 11413 11514 11615
kernel void test(global int *out) {
  local long long slots[4][3];
  int id = get_global_id(0);
  local long long *own = slots[get_local_id(0)];
  for (int i = 0; i < 3; i++) own[i] = (long long)(id + i) << 64 | i;
  long long carried = 1;
  for (int n = out[id] + 3; n--;) {
    long long next = own[n];
    own[n] = carried;
    carried = next;
  }
  out[id] = (int)(carried >> 64) + 100 * (int)(own[0] >> 64) + 10000 * (int)own[2];
}
