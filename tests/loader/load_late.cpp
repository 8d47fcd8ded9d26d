// load-late LIBRARY [--name-it]
// Starts without OpenCL, and opens that library. Four threads then load "ядро é.oclb" at once and run its
// kernel. Prints what served each, and the values.

#define CL_TARGET_OPENCL_VERSION 120
#include <array>
#include <cstdio>
#include <future>
#include <oclc/oclc.hpp>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace {

#ifdef _WIN32
void* openLibrary(const char* name) { return LoadLibraryA(name); }
void* find(void* library, const char* name) {
  return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}
#else
void* openLibrary(const char* name) { return dlopen(name, RTLD_NOW | RTLD_LOCAL); }
void* find(void* library, const char* name) { return dlsym(library, name); }
#endif

#define CALL(name) reinterpret_cast<decltype(&(name))>(find(library, #name))

std::string loadAndRun(void* library, cl_context context, cl_device_id device) {
  oclc::Program program = oclc::loadFile(context, device, "ядро é.oclb");
  std::array<cl_int, 4> values{};
  size_t count = values.size();
  cl_command_queue queue = CALL(clCreateCommandQueue)(context, device, 0, nullptr);
  cl_mem buffer = CALL(clCreateBuffer)(context, CL_MEM_WRITE_ONLY, sizeof values, nullptr, nullptr);
  cl_kernel kernel = CALL(clCreateKernel)(program.get(), "test", nullptr);
  CALL(clSetKernelArg)(kernel, 0, sizeof(cl_mem), &buffer);
  CALL(clEnqueueNDRangeKernel)(queue, kernel, 1, nullptr, &count, nullptr, 0, nullptr, nullptr);
  CALL(clEnqueueReadBuffer)(queue, buffer, CL_TRUE, 0, sizeof values, values.data(), 0, nullptr, nullptr);
  std::string text = program.origin().description + ":";
  for (cl_int value : values) text += " " + std::to_string(value);
  return text;
}

void name(oclc_lookup_function lookup, void* library) {
  const char* cause = nullptr;
  oclc_status status = oclc_use_opencl(lookup, library, &cause);
  std::printf("named with status %d: '%s'\n", status, cause);
}

}  // namespace

int main(int count, char** arguments) try {
  int handle = 0;  // Nothing may look into it while there is no OpenCL.
  try {
    oclc::loadSource(reinterpret_cast<cl_context>(&handle), reinterpret_cast<cl_device_id>(&handle), "");
  } catch (const oclc::Error& error) {
    std::puts(error.what());
  }

  void* library = openLibrary(arguments[1]);
  if (!library) throw std::runtime_error("that library cannot be opened");
  if (count > 2) {
    name([](void*, const char*) -> void* { return nullptr; }, library);
    name(find, library);
    name(find, library);
    name([](void* other, const char*) { return other; }, &handle);
  }

  cl_platform_id platform = nullptr;
  cl_device_id device = nullptr;
  CALL(clGetPlatformIDs)(1, &platform, nullptr);
  CALL(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
  cl_context context = CALL(clCreateContext)(nullptr, 1, &device, nullptr, nullptr, nullptr);
  std::array<std::future<std::string>, 4> threads;
  for (auto& thread : threads) thread = std::async(std::launch::async, loadAndRun, library, context, device);
  for (auto& thread : threads) std::puts(thread.get().c_str());
} catch (const std::exception& error) {
  std::printf("error: %s\n", error.what());
  return 1;
}
