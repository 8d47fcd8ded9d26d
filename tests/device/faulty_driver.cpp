// With LD_PRELOAD, gives a real driver the fault that the variable FAULT names.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <string>

#define REAL(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

namespace {

bool has(const std::string& fault) { return std::getenv("FAULT") && fault == std::getenv("FAULT"); }

std::string sourceOf(cl_program program) {
  size_t size = 0;
  REAL(clGetProgramInfo)(program, CL_PROGRAM_SOURCE, 0, nullptr, &size);
  std::string source(size, '\0');
  REAL(clGetProgramInfo)(program, CL_PROGRAM_SOURCE, size, source.data(), nullptr);
  return source;
}

}  // namespace

cl_int clGetPlatformIDs(cl_uint capacity, cl_platform_id* platforms, cl_uint* count) {
  if (has("crashes-at-start")) std::raise(SIGSEGV);
  return REAL(clGetPlatformIDs)(capacity, platforms, count);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void(CL_CALLBACK* notify)(cl_program, void*), void* data) {
  if (has("crashes")) std::abort();
  if (has("hangs")) pause();
  if (has("refuses-binaries") && sourceOf(program).size() <= 1) return CL_INVALID_BINARY;
  return REAL(clBuildProgram)(program, count, devices, options, notify, data);
}

cl_int clGetProgramInfo(cl_program program, cl_program_info name, size_t size, void* value,
                        size_t* returned) {
  cl_int code = REAL(clGetProgramInfo)(program, name, size, value, returned);
  if (!has("keeps-source") || !value || (name != CL_PROGRAM_BINARY_SIZES && name != CL_PROGRAM_BINARIES))
    return code;
  std::string source = sourceOf(program);
  size_t own = 0;
  REAL(clGetProgramInfo)(program, CL_PROGRAM_BINARY_SIZES, sizeof own, &own, nullptr);
  if (name == CL_PROGRAM_BINARY_SIZES)
    *static_cast<size_t*>(value) = own + source.size();
  else
    source.copy(*static_cast<char**>(value) + own, source.size());
  return code;
}
