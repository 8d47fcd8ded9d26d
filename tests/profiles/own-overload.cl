// An overload of a built-in brings in Clang's full header, which must suit each profile, with or without images.
// RUN: for standard in CL1.2 CL3.0 CLC++2021; do \
// RUN:   for profile in opencl-3.0 opencl-3.0-embedded intel-cpu; do \
// RUN:     oclc %s -cl-std=$standard --profile $profile -o /dev/null || exit; done; done
// RUN: not oclc check %s -cl-std=CL3.0 --profile opencl-3.0 -DIMAGE 2>&1 | FileCheck %s

__attribute__((overloadable)) int sqrt(int n) { return n / 2; }

kernel void roots(global float* x) { x[0] = sqrt(x[1]) + sqrt(4); }

#ifdef IMAGE
// CHECK: own-overload.cl:[[@LINE+1]]:{{.*}} requires __opencl_c_images
kernel void width(read_only image2d_t image, global int* out) { *out = get_image_width(image); }
#endif
