// rocm-offline load|build GPU FILE [OPTIONS]
// Uses one of the offline devices of ROCm's driver, which compile and read code objects but run nothing.
// `load` has the loader choose, and prints "ORIGIN: KERNELS; OPTIONS". `build` gives source straight to the
// driver, and prints the device's extensions and the log.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <dlfcn.h>

#include <CL/opencl.hpp>
#include <cstring>
#include <fstream>
#include <iostream>
#include <iterator>

#include "oclc/oclc.hpp"

namespace {

cl::Device offlineDevice(const std::string& name) {
  constexpr cl_context_properties offlineDevices = 0x403F;
  auto platform = reinterpret_cast<cl_context_properties>(cl::Platform::getDefault()());
  cl_context_properties properties[] = {CL_CONTEXT_PLATFORM, platform, offlineDevices, 1, 0};
  cl_int code = CL_SUCCESS;
  cl::Context all(clCreateContextFromType(properties, CL_DEVICE_TYPE_ALL, nullptr, nullptr, &code));
  for (const cl::Device& device : all.getInfo<CL_CONTEXT_DEVICES>())
    if (device.getInfo<CL_DEVICE_NAME>() == name) return device;
  throw std::runtime_error("there is no offline device '" + name + "'");
}

void load(const cl::Device& device, const std::string& path, const std::string& options) {
  cl::Context context(device);
  oclc::Program loaded = oclc::loadFile(context(), device(), path, oclc::Request().options(options));
  for (const oclc::Attempt& attempt : loaded.attempts())
    std::cout << "passed over " << attempt.description << ": " << attempt.reason << '\n';
  cl::Program program(loaded.get(), /*retainObject=*/true);
  std::cout << loaded.origin().description << ": " << program.getInfo<CL_PROGRAM_KERNEL_NAMES>() << "; "
            << program.getBuildInfo<CL_PROGRAM_BUILD_OPTIONS>(device) << '\n';
}

bool build(const cl::Device& device, const std::string& path, const std::string& options) {
  std::ifstream file(path);
  cl::Program program(cl::Context(device), std::string(std::istreambuf_iterator<char>(file), {}));
  cl_int code = clBuildProgram(program(), 0, nullptr, options.c_str(), nullptr, nullptr);
  std::cout << device.getInfo<CL_DEVICE_EXTENSIONS>() << '\n'
            << program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device);
  return code == CL_SUCCESS;
}

}  // namespace

/// Offline devices leave these queries at zero, or crash on them. The answers are a real gfx9 or later GPU's.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the header's names are not our style.
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t room, void* value, size_t* size) {
  auto answer = [&](const auto& known) {
    if (size) *size = sizeof known;
    if (value && room < sizeof known) return CL_INVALID_VALUE;
    if (value) std::memcpy(value, &known, sizeof known);
    return CL_SUCCESS;
  };
  switch (query) {
    case CL_DEVICE_PROFILE: return answer("FULL_PROFILE");
    case CL_DEVICE_VERSION: return answer("OpenCL 2.0 ");
    case CL_DEVICE_ADDRESS_BITS: return answer(cl_uint(64));
    case CL_DEVICE_ENDIAN_LITTLE: return answer(cl_bool(CL_TRUE));
    default:
      auto ask = reinterpret_cast<decltype(&clGetDeviceInfo)>(dlsym(RTLD_NEXT, "clGetDeviceInfo"));
      return ask(device, query, room, value, size);
  }
}

int main(int argc, char** argv) try {
  if (argc < 4) throw std::runtime_error("usage: rocm-offline load|build GPU FILE [OPTIONS]");
  cl::Device device = offlineDevice(argv[2]);
  std::string options = argc > 4 ? argv[4] : "";
  if (argv[1] == std::string("build")) return build(device, argv[3], options) ? 0 : 1;
  load(device, argv[3], options);
} catch (const std::exception& error) {
  std::cout << "error: " << error.what() << '\n';
  return 1;
}
