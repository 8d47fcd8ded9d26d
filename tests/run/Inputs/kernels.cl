#ifndef REAL
#define REAL float
#endif

kernel void add(const global REAL* a, const global REAL* b, global REAL* sum, int n) {
  size_t i = get_global_id(0);
  if (i < n) sum[i] += a[i] + b[i];
}

kernel void copy(const global int* from, global int* to) { to[get_global_id(0)] = from[get_global_id(0)]; }

typedef struct {
  int count;
  short step;
} Plan;

kernel void kinds(global long* wide, global ulong* huge, global float3* triples, global half* halves, char small, float3 triple, Plan plan) {
  wide[0] += small + plan.count;
  huge[0] -= 1;
  triples[1] = triple;
  vstore_half(vload_half(0, halves) * 2, 1, halves);
}

kernel void group_sums(const global int* values, global int* sums, local int* scratch) {
  scratch[get_local_id(0)] = values[get_global_id(0)];
  barrier(CLK_LOCAL_MEM_FENCE);
  for (size_t i = 0; get_local_id(0) == 0 && i < get_local_size(0); ++i) sums[get_group_id(0)] += scratch[i];
}

kernel __attribute__((reqd_work_group_size(2, 2, 1))) void mirror(read_only image2d_t from, write_only image2d_t to, sampler_t sampler) {
  int2 at = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(to, at, read_imagef(from, sampler, at.yx));
}

kernel void greet(int number) { printf("hello %d\n", number); }
kernel void crash(global int* out, ulong far) { out[far] = 1; }
kernel void spin(volatile global int* flag) {
  while (!*flag) continue;
}
