#define CL_TARGET_OPENCL_VERSION 120
#include <cstdio>

#include "kernels.hpp"

int main() try {
  cl_platform_id platform = nullptr;
  cl_device_id device = nullptr;
  clGetPlatformIDs(1, &platform, nullptr);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  oclc::Program program = oclc::load(context, device, kernels::plain());
  kernels::plain_cl::plain kernel(program);
  std::printf("served by %s\n", program.origin().description.c_str());
} catch (const oclc::Error& error) {
  std::puts(error.what());
}
