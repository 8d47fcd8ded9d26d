#pragma once

// The loader asks no more of the headers, or of the ICD loader at link time, than OpenCL 1.2 has.
#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif

#include <string>
#include <vector>

#include "oclc/oclc.h"

namespace oclc::loader {

using CreateProgramWithIl = cl_program(CL_API_CALL*)(cl_context, const void*, size_t, cl_int*);

/// Every OpenCL function that the loader calls.
struct EntryPoints {
  decltype(&::clBuildProgram) clBuildProgram;
  decltype(&::clCreateKernel) clCreateKernel;
  decltype(&::clCreateProgramWithBinary) clCreateProgramWithBinary;
  decltype(&::clCreateProgramWithSource) clCreateProgramWithSource;
  decltype(&::clGetDeviceInfo) clGetDeviceInfo;
  decltype(&::clGetExtensionFunctionAddressForPlatform) clGetExtensionFunctionAddressForPlatform;
  decltype(&::clGetKernelArgInfo) clGetKernelArgInfo;
  decltype(&::clGetPlatformInfo) clGetPlatformInfo;
  decltype(&::clGetProgramBuildInfo) clGetProgramBuildInfo;
  decltype(&::clGetProgramInfo) clGetProgramInfo;
  decltype(&::clReleaseKernel) clReleaseKernel;
  decltype(&::clReleaseProgram) clReleaseProgram;
  decltype(&::clRetainProgram) clRetainProgram;
  CreateProgramWithIl clCreateProgramWithIL;  ///< Null where the ICD loader is older than OpenCL 2.1.
};

/// Those of the application's OpenCL library. The first call throws Refusal where there is none.
const EntryPoints& openCl();

/// "CL_INVALID_BINARY", or "OpenCL error -9999" for a code without a name.
std::string errorName(cl_int code);
/// Null for a code without a name.
const char* knownErrorName(cl_int code);

/// The elements that a clGet...Info function gives for these leading arguments; none where it fails.
template <typename Element, typename Query, typename... Leading>
std::vector<Element> queryList(Query query, Leading... leading) {
  size_t size = 0;
  if (query(leading..., 0, nullptr, &size) != CL_SUCCESS) return {};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
  std::vector<Element> elements((size + sizeof(Element) - 1) / sizeof(Element));
  if (size != 0 && query(leading..., size, elements.data(), nullptr) != CL_SUCCESS) return {};
  return elements;
}

template <typename Query, typename... Leading>
std::string queryText(Query query, Leading... leading) {
  std::vector<char> text = queryList<char>(query, leading...);
  text.push_back('\0');
  return text.data();
}

/// Zero where the query fails.
template <typename Value, typename Query, typename... Leading>
Value queryValue(Query query, Leading... leading) {
  Value value{};
  // NOLINTNEXTLINE(bugprone-sizeof-expression): handles are pointers.
  return query(leading..., sizeof(Value), &value, nullptr) == CL_SUCCESS ? value : Value{};
}

}  // namespace oclc::loader
