/* multiply [BUNDLE]
 * Multiplies two arrays with a kernel that is loaded from a file, by default array_multiply.oclb. */

#define CL_TARGET_OPENCL_VERSION 120
#include <oclc/oclc.h>
#include <stdio.h>
#include <stdlib.h>

enum { COUNT = 1003 };

static void check(cl_int code, const char* step) {
  if (code == CL_SUCCESS) return;
  fprintf(stderr, "error: %s gave %d\n", step, code);
  exit(1);
}

static void multiply(cl_context context, cl_device_id device, cl_program program, float arrays[3][COUNT]) {
  cl_int code;
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &code);
  check(code, "clCreateCommandQueue");
  cl_kernel kernel = clCreateKernel(program, "array_multiply", &code);
  check(code, "clCreateKernel");
  cl_mem buffers[3];
  for (cl_uint i = 0; i < 3; ++i) {
    buffers[i] = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof arrays[i], arrays[i], &code);
    check(code, "clCreateBuffer");
    check(clSetKernelArg(kernel, i, sizeof(cl_mem), &buffers[i]), "clSetKernelArg");
  }
  cl_uint count = COUNT;
  check(clSetKernelArg(kernel, 3, sizeof count, &count), "clSetKernelArg");

  size_t work_items = 256; /* The kernel strides, so any number will do. */
  check(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &work_items, NULL, 0, NULL, NULL),
        "clEnqueueNDRangeKernel");
  check(clEnqueueReadBuffer(queue, buffers[2], CL_TRUE, 0, sizeof arrays[2], arrays[2], 0, NULL, NULL),
        "clEnqueueReadBuffer");

  for (int i = 0; i < 3; ++i) clReleaseMemObject(buffers[i]);
  clReleaseKernel(kernel);
  clReleaseCommandQueue(queue);
}

int main(int argc, char** argv) {
  cl_platform_id platform;
  cl_device_id device;
  cl_int code;
  check(clGetPlatformIDs(1, &platform, NULL), "clGetPlatformIDs");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL), "clGetDeviceIDs");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &code);
  check(code, "clCreateContext");

  int right = 0;
  oclc_result* loaded;
  if (oclc_load_file(context, device, argc > 1 ? argv[1] : "array_multiply.oclb", NULL, &loaded) ==
      OCLC_SUCCESS) {
    static float arrays[3][COUNT];
    for (int i = 0; i < COUNT; ++i) {
      arrays[0][i] = (float)i;
      arrays[1][i] = (float)(COUNT - i);
    }
    multiply(context, device, oclc_result_program(loaded), arrays);
    for (int i = 0; i < COUNT; ++i) right += arrays[2][i] == (float)(i * (COUNT - i));
    printf("%d of %d products are right, from %s\n", right, COUNT, oclc_result_origin(loaded)->description);
  } else {
    fprintf(stderr, "error: %s\n", oclc_result_message(loaded));
  }
  oclc_result_destroy(loaded);
  clReleaseContext(context);
  return right == COUNT ? 0 : 1;
}
