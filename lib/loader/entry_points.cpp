#include "loader/entry_points.hpp"

#include <atomic>
#include <mutex>

namespace oclc::loader {
namespace {

// An application may load from a static constructor, so none of these needs one. They never change once they
// are set, because a program must be released through the library that made it.
EntryPoints adopted;
std::atomic<bool> isAdopted;

}  // namespace

const char* lookUpEntryPoints(oclc_lookup_function lookup, void* library, EntryPoints& table) {
#define OCLC_LOOK_UP(name)                                                     \
  table.name = reinterpret_cast<decltype(table.name)>(lookup(library, #name)); \
  if (!table.name) return "the OpenCL library has no function " #name
  OCLC_LOOK_UP(clBuildProgram);
  OCLC_LOOK_UP(clCreateKernel);
  OCLC_LOOK_UP(clCreateProgramWithBinary);
  OCLC_LOOK_UP(clCreateProgramWithSource);
  OCLC_LOOK_UP(clGetDeviceInfo);
  OCLC_LOOK_UP(clGetExtensionFunctionAddressForPlatform);
  OCLC_LOOK_UP(clGetKernelArgInfo);
  OCLC_LOOK_UP(clGetPlatformInfo);
  OCLC_LOOK_UP(clGetProgramBuildInfo);
  OCLC_LOOK_UP(clGetProgramInfo);
  OCLC_LOOK_UP(clReleaseKernel);
  OCLC_LOOK_UP(clReleaseProgram);
  OCLC_LOOK_UP(clRetainProgram);
#undef OCLC_LOOK_UP
  table.clCreateProgramWithIL =
      reinterpret_cast<CreateProgramWithIl>(lookup(library, "clCreateProgramWithIL"));
  return nullptr;
}

bool adoptEntryPoints(const EntryPoints& table) {
  static std::mutex mutex;
  std::lock_guard lock(mutex);
  if (!isAdopted) adopted = table;
  isAdopted = true;
  return adopted.clBuildProgram == table.clBuildProgram;
}

const EntryPoints& openCl() {
  if (!isAdopted) adoptEntryPoints(defaultEntryPoints());
  return adopted;
}

}  // namespace oclc::loader
