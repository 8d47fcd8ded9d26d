#include "layer/dispatch.hpp"

#include <algorithm>
#include <cstring>

#include "layer/additions.hpp"

namespace oclc::layer {
namespace {

const cl_icd_dispatch* nextTable = nullptr;

}  // namespace

const cl_icd_dispatch& next() { return *nextTable; }

void setNext(const cl_icd_dispatch& table) { nextTable = &table; }

cl_int Reply::bytes(const void* source, size_t count) const {
  if (destination && capacity < count) return CL_INVALID_VALUE;
  if (destination && count != 0) std::memcpy(destination, source, count);
  if (size) *size = count;
  return CL_SUCCESS;
}

cl_version packedVersion(uint32_t version) { return CL_MAKE_VERSION(version / 100, version / 10 % 10, 0); }

cl_name_version nameWithVersion(const std::string& name, uint32_t version) {
  cl_name_version entry{packedVersion(version), {}};
  name.copy(entry.name, sizeof entry.name - 1);
  return entry;
}

Devices chosenDevices(const Devices& all, cl_uint count, const cl_device_id* list) {
  if ((count == 0) != (list == nullptr)) return {};
  auto isKnown = [&](cl_device_id device) { return std::count(all.begin(), all.end(), device) != 0; };
  if (!std::all_of(list, list + count, isKnown)) return {};
  Devices chosen;
  for (cl_device_id device : all)
    if (count == 0 || std::count(list, list + count, device) != 0) chosen.push_back(device);
  return chosen;
}

Devices devicesOf(cl_context context) {
  return loader::queryList<cl_device_id>(next().clGetContextInfo, context, CL_CONTEXT_DEVICES);
}

std::string buildLog(cl_program program, cl_device_id device) {
  return loader::queryText(next().clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG);
}

}  // namespace oclc::layer

const oclc::loader::EntryPoints& oclc::loader::openCl() {
  const cl_icd_dispatch& next = layer::next();
  static const EntryPoints below{
      next.clBuildProgram,
      next.clCreateKernel,
      next.clCreateProgramWithBinary,
      next.clCreateProgramWithSource,
      layer::deviceInfo,
      next.clGetExtensionFunctionAddressForPlatform,
      next.clGetKernelArgInfo,
      next.clGetPlatformInfo,
      next.clGetProgramBuildInfo,
      next.clGetProgramInfo,
      next.clReleaseKernel,
      next.clReleaseProgram,
      next.clRetainProgram,
      next.clCreateProgramWithIL,
  };
  return below;
}
