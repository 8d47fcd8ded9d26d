// Runs a kernel whose source is not in the program on every device, and tells which artifact served.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <chrono>
#include <iostream>

#include "closed_kernels.hpp"

namespace {

bool countsRight(const cl::Context& context, const cl::Device& device, const oclc::Program& program) {
  std::vector<cl_uchar> bytes(100003);
  std::vector<cl_uint> expected(256);
  for (size_t i = 0; i < bytes.size(); ++i) ++expected[bytes[i] = i * i % 251];

  std::vector<cl_uint> counts(256);
  cl::CommandQueue queue(context, device);
  cl::Buffer input(context, CL_MEM_COPY_HOST_PTR, bytes.size(), bytes.data());
  cl::Buffer bins(context, CL_MEM_COPY_HOST_PTR, counts.size() * sizeof(cl_uint), counts.data());
  closed_kernels::histogram_cl::histogram histogram(program);
  histogram({queue(), 1024}, input, bins, cl_uint(bytes.size()));
  cl::copy(queue, bins, counts.begin(), counts.end());
  return counts == expected;
}

enum class Outcome { Served, NothingFits, Failed };

Outcome tryDevice(const cl::Device& device) try {
  cl::Context context(device);
  auto start = std::chrono::steady_clock::now();
  oclc::Program program = oclc::load(context(), device(), closed_kernels::histogram());
  std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;

  for (const oclc::Attempt& attempt : program.attempts())
    std::cout << "  passed over " << attempt.description << ": " << attempt.reason << '\n';
  bool right = countsRight(context, device, program);
  std::cout << "  served by " << program.origin().description << " in " << took.count()
            << " ms, and the result is " << (right ? "right" : "wrong") << '\n';
  return right ? Outcome::Served : Outcome::Failed;
} catch (const oclc::Error& error) {
  std::cout << "  " << error.what() << '\n';
  return error.status() == OCLC_NOTHING_FITS ? Outcome::NothingFits : Outcome::Failed;
}

}  // namespace

int main() try {
  std::vector<cl::Platform> platforms;
  cl::Platform::get(&platforms);
  bool served = false;
  bool failed = false;
  for (const cl::Platform& platform : platforms) {
    std::vector<cl::Device> devices;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    for (const cl::Device& device : devices) {
      std::cout << platform.getInfo<CL_PLATFORM_NAME>() << ": " << device.getInfo<CL_DEVICE_NAME>() << '\n';
      Outcome outcome = tryDevice(device);
      served = served || outcome == Outcome::Served;
      failed = failed || outcome == Outcome::Failed;
    }
  }
  return served && !failed ? 0 : 1;
} catch (const cl::Error& error) {
  std::cerr << "error: " << error.what() << " gave " << error.err() << '\n';
  return 1;
}
