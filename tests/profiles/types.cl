// RUN: status-is 1 oclc check %s --profile opencl-1.2-embedded 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: status-is 1 oclc check %s --profile opencl-1.2 2>&1 | FileCheck %s --check-prefix=FULL --implicit-check-not=error:

typedef size_t index_t;
kernel void sizes_are_fine(global int* out) {
  index_t i = get_global_id(0);
  ptrdiff_t distance = &out[i] - out;
  out[i] = (uintptr_t)out + distance + sizeof(int) + min(i, get_local_size(0)) + 0xFFFFFFFF;
#ifdef cles_khr_int64
  out[i] = (long)i;
#endif
}

kernel void variable(global int* out) {
  // CHECK: :[[@LINE+1]]:9: error: 64-bit integers need cles_khr_int64, which profile 'opencl-1.2-embedded' lacks
  ulong product = out[0];
  out[1] = (long)product;
}

// CHECK: :[[@LINE+1]]:{{.*}} error: 64-bit integers
kernel void argument(global long2* out) {}

// CHECK: :[[@LINE+1]]:{{.*}} error: 64-bit integers
kernel void literal(global int* out) { out[0] = out[1] * 5000000000 >> 32; }

// CHECK: :[[@LINE+1]]:{{.*}} error: 64-bit integers
kernel void conversion(global int* out) { out[0] = convert_long(out[1]) * out[2] >> 32; }

// CHECK: :[[@LINE+2]]:{{.*}} error: images need __IMAGE_SUPPORT__, which profile 'opencl-1.2-embedded' lacks
// FULL: :[[@LINE+1]]:{{.*}} error: images need __IMAGE_SUPPORT__
kernel void picture(read_only image2d_t image) {}
