#include "loader/opencl.hpp"
#include "loader/platform.hpp"

namespace oclc::loader {

// An application may load from a static constructor, and on Windows these addresses are no constants.
const EntryPoints& openCl() {
  static const EntryPoints linked{
      clBuildProgram,
      clCreateKernel,
      clCreateProgramWithBinary,
      clCreateProgramWithSource,
      clGetDeviceInfo,
      clGetExtensionFunctionAddressForPlatform,
      clGetKernelArgInfo,
      clGetPlatformInfo,
      clGetProgramBuildInfo,
      clGetProgramInfo,
      clReleaseKernel,
      clReleaseProgram,
      clRetainProgram,
      reinterpret_cast<CreateProgramWithIl>(findOpenClFunction("clCreateProgramWithIL")),
  };
  return linked;
}

}  // namespace oclc::loader
