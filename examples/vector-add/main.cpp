// Adds two vectors on each OpenCL device, checks every element, and tells which artifact served.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <iostream>
#include <vector>

#include "kernels.hpp"

namespace {

void addOn(const cl::Device& device) {
  constexpr cl_uint count = 1 << 16;
  std::vector<float> a(count);
  std::vector<float> b(count);
  for (cl_uint i = 0; i < count; ++i) {
    a[i] = static_cast<float>(i);
    b[i] = static_cast<float>(2 * i + 1);
  }

  cl::Context context(device);
  cl::CommandQueue queue(context, device);
  oclc::Program program = oclc::load(context(), device(), kernels::vector_add());
  std::cout << "device: " << device.getInfo<CL_DEVICE_NAME>() << '\n';
  for (const oclc::Attempt& attempt : program.attempts())
    std::cout << "passed over: " << attempt.description << ": " << attempt.reason << '\n';
  std::cout << "served by: " << program.origin().description << '\n';

  cl::Buffer bufferA(queue, a.begin(), a.end(), /*readOnly=*/true);
  cl::Buffer bufferB(queue, b.begin(), b.end(), /*readOnly=*/true);
  cl::Buffer bufferSum(context, CL_MEM_WRITE_ONLY, count * sizeof(float));
  kernels::vector_add_cl::add add(program);
  add({queue(), count}, bufferA, bufferB, bufferSum, count);

  std::vector<float> sum(count);
  cl::copy(queue, bufferSum, sum.begin(), sum.end());
  for (cl_uint i = 0; i < count; ++i)
    if (sum[i] != a[i] + b[i]) throw std::runtime_error("element " + std::to_string(i) + " is wrong");
  std::cout << "all " << count << " sums are right\n";
}

}  // namespace

int main() try {
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  bool hasRun = false;
  for (const cl::Platform& platform : platforms) {
    std::vector<cl::Device> devices;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    for (const cl::Device& device : devices) addOn(device);
    hasRun = hasRun || !devices.empty();
  }
  if (!hasRun) throw std::runtime_error("there is no OpenCL device");
} catch (const cl::Error& error) {
  const char* name = oclc_error_name(error.err());
  std::cerr << "error: " << error.what() << " gave " << (name ? name : std::to_string(error.err())) << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
