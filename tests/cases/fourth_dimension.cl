// Work-item functions give 0 or 1 for a dimension that does not exist.
// RUN: %expect-values
// CHECK: out: 160401 11111 11111 11111 160445 11111 11111 11111 160489 11111 11111 11111 160533 11111 11111 11111
kernel void test(global int *out) {
  int id = get_global_id(0);
  uint dimension = (out[id] + id % 4) * 2;
  out[id] = get_global_size(dimension) * 10000 + get_local_size(dimension) * 100 + get_num_groups(7) +
            get_global_id(dimension) * 11 + get_group_id(3) + (dimension ? 1010 : 0);
}
