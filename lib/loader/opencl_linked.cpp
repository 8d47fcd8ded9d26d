// For oclc::loader, which is linked to OpenCL. No other file of the loader is.

#include "loader/entry_points.hpp"
#include "loader/platform.hpp"

namespace oclc::loader {

EntryPoints defaultEntryPoints() {
  return {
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
}

}  // namespace oclc::loader
