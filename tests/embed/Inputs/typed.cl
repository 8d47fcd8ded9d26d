typedef struct { int base; float unused; long more; } Settings;

kernel __attribute__((reqd_work_group_size(2, 1, 1)))
void every(global int* out, read_only image2d_t image, sampler_t sampler, char small, int4 vector, local int* scratch,
           Settings settings) {
  scratch[get_local_id(0)] = read_imagei(image, sampler, (int2)(0, 0)).x;
  out[get_global_id(0)] = scratch[get_local_id(0)] + small + vector.w + settings.base + settings.more + get_local_size(0);
}

kernel void scale(global int* out, REAL factor) { out[get_global_id(0)] *= factor * UNROLL; }

kernel void delete(void) {}
