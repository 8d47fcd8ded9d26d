#pragma once

#include <memory>
#include <type_traits>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"
#include "loader/cache.hpp"
#include "loader/opencl.hpp"

namespace oclc::loader {

struct ReleaseProgram {
  void operator()(cl_program program) const { openCl().clReleaseProgram(program); }
};
using ProgramHandle = std::unique_ptr<std::remove_pointer_t<cl_program>, ReleaseProgram>;

/// Without a program, the reason says why.
struct Build {
  ProgramHandle program;
  std::string reason;
  std::string log;
  cl_int code = CL_SUCCESS;
};

/// One device of a context.
class Driver {
 public:
  Driver(cl_context context, cl_device_id device);

  cl_device_id id() const { return id_; }
  const bundle::Device& device() const { return device_; }
  /// Everything of the device and driver on which a binary may depend.
  std::string identity() const;
  /// The string for clBuildProgram.
  std::string buildOptions(bundle::ArtifactKind kind, const std::vector<std::string>& options) const;

  /// Whether its SPIR-V may have OpenCL.DebugInfo.100, on which Mesa aborts.
  bool takesExtendedDebugInfo() const;

  /// The code must be aligned and have a NUL after it, for drivers read words, or text up to a NUL.
  /// Fails also where the driver reports success without one of these kernels.
  Build build(bundle::ArtifactKind kind, std::string_view code, const std::string& options,
              const std::vector<std::string>& kernels) const;

 private:
  Build create(bundle::ArtifactKind kind, std::string_view code) const;
  Build createFromSpirv(std::string_view code) const;
  cl_platform_id platform() const;
  std::string kernelFault(cl_program program, const std::vector<std::string>& kernels) const;

  cl_context context_;
  cl_device_id id_;
  bundle::Device device_;
};

std::string kernelNames(cl_program program);

/// Whether clGetKernelArgInfo gives each argument of these kernels its name.
bool namesArguments(cl_program program, const std::vector<bundle::Kernel>& kernels);

/// Its bytes are empty where the driver gives none.
CachedBinary binaryOf(cl_program program, cl_device_id device);

}  // namespace oclc::loader
