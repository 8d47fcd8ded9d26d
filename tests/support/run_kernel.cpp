// run-kernel FILE [BUILD-OPTIONS]
// Runs `kernel void test(global int* out)` on 16 zeroed ints in groups of 4, and prints "out: v0 ... v15".
// A kernel that requires a work-group size runs as one such group.
// A second parameter, if there is one, takes the bytes 1 to 32 by value. FILE is source (.cl), SPIR-V (.spv)
// or a driver's binary. This program uses no code of oclc's, so that it can judge it.

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl.h>
#include <CL/cl_ext.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <numeric>
#include <string>

namespace {

void check(cl_int code, const char* step) {
  if (code == CL_SUCCESS) return;
  std::cerr << "error: " << step << " gave " << code << '\n';
  std::exit(1);
}

cl_program createProgram(cl_context context, cl_device_id device, const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  check(stream ? CL_SUCCESS : CL_INVALID_VALUE, "opening the file");
  std::string bytes(std::istreambuf_iterator<char>(stream), {});
  const char* text = bytes.data();
  const auto* binary = reinterpret_cast<const unsigned char*>(text);
  size_t size = bytes.size();
  cl_int code = CL_SUCCESS;
  cl_program program = nullptr;
  if (file.extension() == ".cl")
    program = clCreateProgramWithSource(context, 1, &text, &size, &code);
  else if (file.extension() == ".spv")
    program = clCreateProgramWithIL(context, text, size, &code);
  else
    program = clCreateProgramWithBinary(context, 1, &device, &size, &binary, nullptr, &code);
  check(code, "creating the program");
  return program;
}

void build(cl_program program, cl_device_id device, const char* options) {
  cl_int code = clBuildProgram(program, 1, &device, options, nullptr, nullptr);
  if (code != CL_SUCCESS) {
    size_t size = 0;
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
    std::string log(size, '\0');
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
    std::cerr << log << '\n';
  }
  check(code, "clBuildProgram");
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) {
    std::cerr << "usage: run-kernel FILE [BUILD-OPTIONS]\n";
    return 2;
  }
  cl_platform_id platform = nullptr;
  cl_device_id device = nullptr;
  cl_int code = CL_SUCCESS;
  check(clGetPlatformIDs(1, &platform, nullptr), "clGetPlatformIDs");
  check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr), "clGetDeviceIDs");
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &code);
  check(code, "clCreateContext");
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, &code);
  check(code, "clCreateCommandQueue");

  cl_program program = createProgram(context, device, argv[1]);
  build(program, device, argc > 2 ? argv[2] : "");
  cl_kernel kernel = clCreateKernel(program, "test", &code);
  check(code, "clCreateKernel");

  std::array<cl_int, 16> out{};
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof out, out.data(), &code);
  check(code, "clCreateBuffer");
  check(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer), "clSetKernelArg");
  cl_uint parameters = 0;
  check(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof parameters, &parameters, nullptr),
        "clGetKernelInfo");
  std::array<cl_uchar, 32> bytes{};
  std::iota(bytes.begin(), bytes.end(), 1);
  if (parameters > 1) check(clSetKernelArg(kernel, 1, sizeof bytes, bytes.data()), "clSetKernelArg");
  std::array<size_t, 3> required{};
  check(clGetKernelWorkGroupInfo(kernel, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof required,
                                 required.data(), nullptr),
        "clGetKernelWorkGroupInfo");
  const size_t global = out.size();
  const size_t local = 4;
  check(required[0] != 0
            ? clEnqueueNDRangeKernel(queue, kernel, 3, nullptr, required.data(), required.data(), 0, nullptr,
                                     nullptr)
            : clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &global, &local, 0, nullptr, nullptr),
        "the launch");
  check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof out, out.data(), 0, nullptr, nullptr),
        "the read");
  check(clFinish(queue), "clFinish");

  std::cout << "out:";
  for (cl_int value : out) std::cout << ' ' << value;
  std::cout << '\n';
}
