#include "loader/driver.hpp"

#include "bundle/text.hpp"
#include "loader/device_query.hpp"
#include "loader/driver_options.hpp"

namespace oclc::loader {
namespace {

using bundle::ArtifactKind;

Build checked(cl_program program, cl_int code, const char* step) {
  if (program && code == CL_SUCCESS) return {ProgramHandle(program)};
  return {nullptr, step + (" gave " + (code == CL_SUCCESS ? "no program" : errorName(code))), "", code};
}

}  // namespace

Driver::Driver(cl_context context, cl_device_id device)
    : context_(context), id_(device), device_(queryDevice(device)) {}

cl_platform_id Driver::platform() const {
  return queryValue<cl_platform_id>(openCl().clGetDeviceInfo, id_, CL_DEVICE_PLATFORM);
}

bool Driver::takesExtendedDebugInfo() const {
  // These two read it with Khronos' translator, and do not list the extension.
  return bundle::supports(device_, "cl_khr_spirv_extended_debug_info") ||
         bundle::startsWith(device_.platform, "Intel") || bundle::isPocl(device_);
}

std::string Driver::identity() const {
  // The two version strings name the build of PoCL and its LLVM, which the driver's version does not.
  std::string text = queryText(openCl().clGetPlatformInfo, platform(), CL_PLATFORM_VERSION) + "\n" +
                     queryText(openCl().clGetDeviceInfo, id_, CL_DEVICE_VERSION) + "\n";
  for (const std::string* part : {&device_.platform, &device_.name, &device_.architecture,
                                  &device_.driverVersion, &device_.instructionSet})
    text += *part + "\n";
  for (const std::string& extension : device_.extensions) text += extension + " ";
  return text + std::to_string(device_.addressBits) + "\n";
}

std::string Driver::buildOptions(ArtifactKind kind, const std::vector<std::string>& options) const {
  return driverOptionsFor(device_, kind, options);
}

Build Driver::createFromSpirv(std::string_view code) const {
  const char* name = "clCreateProgramWithIL";
  // The ICD loader has this function whatever the driver, and would call through an older one's empty slot.
  CreateProgramWithIl create = device_.version >= 210 ? openCl().clCreateProgramWithIL : nullptr;
  if (!create && bundle::supports(device_, "cl_khr_il_program")) {
    name = "clCreateProgramWithILKHR";
    create = reinterpret_cast<CreateProgramWithIl>(
        openCl().clGetExtensionFunctionAddressForPlatform(platform(), name));
  }
  if (!create) return {nullptr, std::string("there is no function ") + name};
  cl_int error = CL_SUCCESS;
  cl_program program = create(context_, code.data(), code.size(), &error);
  return checked(program, error, name);
}

Build Driver::create(ArtifactKind kind, std::string_view code) const {
  if (kind == ArtifactKind::Spirv) return createFromSpirv(code);
  const char* text = code.data();
  size_t size = code.size();
  cl_int error = CL_SUCCESS;
  if (kind == ArtifactKind::Source) {
    cl_program program = openCl().clCreateProgramWithSource(context_, 1, &text, &size, &error);
    return checked(program, error, "clCreateProgramWithSource");
  }
  const auto* bytes = reinterpret_cast<const unsigned char*>(text);
  cl_program program = openCl().clCreateProgramWithBinary(context_, 1, &id_, &size, &bytes, nullptr, &error);
  return checked(program, error, "clCreateProgramWithBinary");
}

std::string Driver::kernelFault(cl_program program, const std::vector<std::string>& kernels) const {
  if (kernels.empty()) return "";
  std::vector<std::string> listed = bundle::split(kernelNames(program), ";");
  for (const std::string& name : kernels) {
    // An OpenCL 1.1 driver has no list, and ROCm loads the code only for a new kernel.
    bool isListed = bundle::contains(listed, name);
    if (isListed && !bundle::isRocm(device_)) continue;
    cl_int code = CL_SUCCESS;
    cl_kernel kernel = openCl().clCreateKernel(program, name.c_str(), &code);
    if (!kernel || code != CL_SUCCESS)
      return isListed ? "clCreateKernel gave " + errorName(code) + " for '" + name + "'"
                      : "the driver reported success, but the program has no kernel '" + name + "'";
    openCl().clReleaseKernel(kernel);
  }
  return "";
}

Build Driver::build(ArtifactKind kind, std::string_view code, const std::string& options,
                    const std::vector<std::string>& kernels) const {
  Build build = create(kind, code);
  if (!build.program) return build;
  build.code = openCl().clBuildProgram(build.program.get(), 1, &id_, options.c_str(), nullptr, nullptr);
  build.log = queryText(openCl().clGetProgramBuildInfo, build.program.get(), id_, CL_PROGRAM_BUILD_LOG);
  build.log.erase(build.log.find_last_not_of(" \r\n") + 1);
  build.reason = build.code == CL_SUCCESS ? kernelFault(build.program.get(), kernels)
                                          : "clBuildProgram gave " + errorName(build.code);
  if (!build.reason.empty()) build.program.reset();
  return build;
}

std::string kernelNames(cl_program program) {
  return queryText(openCl().clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES);
}

bool namesArguments(cl_program program, const std::vector<bundle::Kernel>& kernels) {
  return std::all_of(kernels.begin(), kernels.end(), [&](const bundle::Kernel& described) {
    cl_int code = CL_SUCCESS;
    cl_kernel kernel = openCl().clCreateKernel(program, described.name.c_str(), &code);
    if (!kernel) return false;
    bool agrees = true;
    for (cl_uint i = 0; i < described.arguments.size(); ++i)
      agrees &= queryText(openCl().clGetKernelArgInfo, kernel, i, CL_KERNEL_ARG_NAME) ==
                described.arguments[i].name;
    openCl().clReleaseKernel(kernel);
    return agrees;
  });
}

CachedBinary binaryOf(cl_program program, cl_device_id device) {
  auto devices = queryList<cl_device_id>(openCl().clGetProgramInfo, program, CL_PROGRAM_DEVICES);
  auto sizes = queryList<size_t>(openCl().clGetProgramInfo, program, CL_PROGRAM_BINARY_SIZES);
  size_t index = std::find(devices.begin(), devices.end(), device) - devices.begin();
  if (sizes.size() == 1) index = 0;  // PoCL 3.1 lists only the device that the program was built for.
  if (index >= sizes.size()) return {};
  // Each device gets room, because not every driver skips a null pointer as it should.
  std::vector<std::string> binaries(sizes.size());
  std::vector<char*> places(sizes.size());
  for (size_t i = 0; i < sizes.size(); ++i) places[i] = binaries[i].assign(sizes[i], '\0').data();
  if (openCl().clGetProgramInfo(program, CL_PROGRAM_BINARIES, places.size() * sizeof(char*), places.data(),
                                nullptr) != CL_SUCCESS)
    return {};
  return {kernelNames(program), Bytes::of(std::move(binaries[index]))};
}

}  // namespace oclc::loader
