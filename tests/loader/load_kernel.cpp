// load-kernel FILE [OPTIONS]
// Loads the file for every device of the first platform, in one context. On each, it runs
// `kernel void test(global int* out)` on 4 zeroed ints, and prints "ORIGIN: v0 v1 v2 v3".

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include "oclc/oclc.hpp"

#include <CL/opencl.hpp>
#include <array>
#include <iostream>

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: load-kernel FILE [OPTIONS]");
  std::vector<cl::Device> devices;
  cl::Platform::getDefault().getDevices(CL_DEVICE_TYPE_ALL, &devices);
  cl::Context context(devices);
  for (const cl::Device& device : devices) {
    oclc::Program program =
        oclc::loadFile(context(), device(), argv[1], oclc::Request().options(argc > 2 ? argv[2] : ""));
    for (const oclc::Attempt& attempt : program.attempts())
      std::cout << "passed over " << attempt.description << ": " << attempt.reason << '\n';

    std::array<cl_int, 4> out{};
    cl::CommandQueue queue(context, device);
    cl::Buffer buffer(context, CL_MEM_COPY_HOST_PTR, sizeof out, out.data());
    cl::Kernel kernel(program.kernel("test").release());
    kernel.setArg(0, buffer);
    queue.enqueueNDRangeKernel(kernel, cl::NullRange, out.size());
    queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof out, out.data());
    std::cout << program.origin().description << ':';
    for (cl_int value : out) std::cout << ' ' << value;
    std::cout << '\n';
  }
} catch (const std::exception& error) {
  std::cout << "error: " << error.what() << '\n';
  return 1;
}
