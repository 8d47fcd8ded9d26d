// time-load source|load|defer FILE
// Gets a program once: from source without the loader, or through it. Prints the milliseconds until the
// program is built, those of them outside the driver's two calls, those until the kernel `first` has given a
// right result (nan without that kernel), and the origin.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <chrono>
#include <cmath>
#include <fstream>
#include <iostream>
#include <iterator>

#include "oclc/oclc.hpp"

namespace {

double now() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

double inDriver = 0;

struct DriverTime {
  double start = now();
  ~DriverTime() { inDriver += now() - start; }
};

/// Multiplies two matrices of ones.
void runFirst(const cl::Context& context, cl::CommandQueue& queue, const cl::Program& program) {
  constexpr int size = 64;
  std::vector<float> values(size * size, 1);
  cl::Buffer ones(context, values.begin(), values.end(), /*readOnly=*/true);
  cl::Buffer product(context, CL_MEM_WRITE_ONLY, values.size() * sizeof(float));
  cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer, int>(program, "first")(
      cl::EnqueueArgs(queue, {size / 4, size / 4}, {8, 8}), ones, ones, product, size);
  cl::copy(queue, product, values.begin(), values.end());
  if (values != std::vector<float>(values.size(), size)) throw std::runtime_error("the result is wrong");
}

}  // namespace

extern "C" {
decltype(clCreateProgramWithBinary) __real_clCreateProgramWithBinary;
decltype(clBuildProgram) __real_clBuildProgram;

cl_program __wrap_clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id* devices,
                                            const size_t* sizes, const unsigned char** binaries,
                                            cl_int* statuses, cl_int* code) {
  DriverTime time;
  return __real_clCreateProgramWithBinary(context, count, devices, sizes, binaries, statuses, code);
}

cl_int __wrap_clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices,
                             const char* options, void (*notify)(cl_program, void*), void* data) {
  DriverTime time;
  return __real_clBuildProgram(program, count, devices, options, notify, data);
}
}

int main(int argc, char** argv) try {
  if (argc != 3) throw std::runtime_error("usage: time-load source|load|defer FILE");
  std::string mode = argv[1];
  std::ifstream file(argv[2], std::ios::binary);
  std::string bytes(std::istreambuf_iterator<char>(file), {});
  cl::Device device = cl::Device::getDefault();
  cl::Context context(device);
  cl::CommandQueue queue(context, device);

  double start = now();
  cl::Program program;
  std::string origin = "source";
  if (mode == "source") {
    program = cl::Program(context, bytes);
    program.build("-cl-std=CL1.2");
  } else {
    auto cache = mode == "defer" ? oclc::CacheMode::Deferred : oclc::CacheMode::On;
    oclc::Program loaded =
        oclc::load(context(), device(), {bytes.data(), bytes.size()}, oclc::Request().cache(cache));
    origin = loaded.origin().description;
    program = cl::Program(loaded.release());
  }
  double built = now() - start;

  bool hasFirst =
      (";" + program.getInfo<CL_PROGRAM_KERNEL_NAMES>() + ";").find(";first;") != std::string::npos;
  if (hasFirst) runFirst(context, queue, program);
  std::cout << built << ' ' << built - inDriver << ' ' << (hasFirst ? now() - start : NAN) << ' ' << origin
            << '\n';
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
