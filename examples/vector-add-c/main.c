/* Adds two vectors with OpenCL's C API. oclc_load() stands in for reading a file, clCreateProgramWithSource,
 * clBuildProgram and fetching the build log. */

#define CL_TARGET_OPENCL_VERSION 120
#include <stdio.h>
#include <stdlib.h>

#include "kernels.h"

#define COUNT 10007
#define GROUP_SIZE 64

/* Every OpenCL call reports an error code, as its result or through its last argument. */
#define REQUIRE(code) require(code, __LINE__)
static void require(cl_int code, int line) {
  if (code == CL_SUCCESS) return;
  const char* name = oclc_error_name(code);
  fprintf(stderr, "%s:%d: error: %s (%d)\n", __FILE__, line, name ? name : "OpenCL failed", code);
  exit(EXIT_FAILURE);
}

static cl_kernel load_kernel(cl_context context, cl_device_id device) {
  oclc_result* result;
  if (oclc_load(context, device, kernels_vector_add(), NULL, &result) != OCLC_SUCCESS) {
    fprintf(stderr, "error: %s\n", oclc_result_message(result));
    exit(EXIT_FAILURE);
  }
  printf("served by: %s\n", oclc_result_origin(result)->description);
  cl_int status;
  cl_kernel kernel = clCreateKernel(oclc_result_program(result), "vector_add", &status);
  REQUIRE(status);
  oclc_result_destroy(result); /* The kernel keeps its program alive. */
  return kernel;
}

static cl_mem buffer_argument(cl_context context, cl_kernel kernel, cl_uint index, float* contents) {
  cl_int status;
  cl_mem_flags flags = contents ? CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR : CL_MEM_WRITE_ONLY;
  cl_mem buffer = clCreateBuffer(context, flags, COUNT * sizeof(float), contents, &status);
  REQUIRE(status);
  REQUIRE(clSetKernelArg(kernel, index, sizeof(cl_mem), &buffer));
  return buffer;
}

int main(void) {
  static float a[COUNT], b[COUNT], sum[COUNT];
  for (int i = 0; i < COUNT; ++i) {
    a[i] = (float)i;
    b[i] = 0.5f * (float)i;
  }

  cl_int status;
  cl_platform_id platform;
  REQUIRE(clGetPlatformIDs(1, &platform, NULL));
  cl_device_id device;
  REQUIRE(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL));
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
  REQUIRE(status);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &status);
  REQUIRE(status);

  cl_kernel kernel = load_kernel(context, device);
  cl_mem device_a = buffer_argument(context, kernel, 0, a);
  cl_mem device_b = buffer_argument(context, kernel, 1, b);
  cl_mem device_sum = buffer_argument(context, kernel, 2, NULL);
  const cl_uint count = COUNT;
  REQUIRE(clSetKernelArg(kernel, 3, sizeof count, &count));

  const size_t local_size = GROUP_SIZE;
  const size_t global_size = (COUNT + local_size - 1) / local_size * local_size;
  REQUIRE(clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &global_size, &local_size, 0, NULL, NULL));
  REQUIRE(clEnqueueReadBuffer(queue, device_sum, CL_TRUE, 0, sizeof sum, sum, 0, NULL, NULL));

  clReleaseMemObject(device_a);
  clReleaseMemObject(device_b);
  clReleaseMemObject(device_sum);
  clReleaseKernel(kernel);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);

  int right = 0;
  for (int i = 0; i < COUNT; ++i) right += sum[i] == a[i] + b[i];
  printf("%d of %d sums are right\n", right, COUNT);
  return right == COUNT ? EXIT_SUCCESS : EXIT_FAILURE;
}
