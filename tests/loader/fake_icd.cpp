#include "fake_icd.hpp"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>

#include <cstring>
#include <mutex>

namespace {

const cl_icd_dispatch* functions();

struct Object {
  const cl_icd_dispatch* dispatch = functions();
};

}  // namespace

struct _cl_platform_id : Object {};
struct _cl_device_id : Object {};
struct _cl_context : Object {};
struct _cl_kernel : Object {};
struct _cl_program : Object {
  size_t index = 0;
  int references = 1;
};

namespace {

std::mutex mutex;
FakeDriver driver;
_cl_platform_id platform;
_cl_device_id device;
_cl_context context;
_cl_kernel kernel;

cl_int give(const std::string& bytes, size_t size, void* value, size_t* sizeOut) {
  if (sizeOut) *sizeOut = bytes.size();
  if (value && size < bytes.size()) return CL_INVALID_VALUE;
  if (value) bytes.copy(static_cast<char*>(value), bytes.size());
  return CL_SUCCESS;
}

std::string wordBytes(uintptr_t word) { return {reinterpret_cast<const char*>(&word), sizeof word}; }

template <typename Handle>
cl_int getInfo(Handle, cl_uint query, size_t size, void* value, size_t* sizeOut) {
  auto answer = driver.answers.find(query);
  return answer == driver.answers.end() ? CL_INVALID_VALUE : give(answer->second, size, value, sizeOut);
}

bool holds(const std::string& bytes, const std::string& text) {
  return !text.empty() && bytes.find(text) != bytes.npos;
}

cl_program create(const char* form, const void* bytes, size_t size, cl_int* code) {
  std::lock_guard lock(mutex);
  driver.received.push_back({form, std::string(static_cast<const char*>(bytes), size)});
  *code = holds(driver.received.back().bytes, driver.refusedAtCreation) ? CL_INVALID_BINARY : CL_SUCCESS;
  if (*code != CL_SUCCESS) return nullptr;
  ++driver.livePrograms;
  return new _cl_program{{}, driver.received.size() - 1};
}

cl_program createWithIlKhr(cl_context, const void* bytes, size_t size, cl_int* code) {
  return create("il-khr", bytes, size, code);
}

cl_int getProgramInfo(cl_program program, cl_uint query, size_t size, void* value, size_t* sizeOut) {
  std::lock_guard lock(mutex);
  bool hasKernels = !holds(driver.received[program->index].bytes, driver.builtWithoutKernels);
  switch (query) {
    case CL_PROGRAM_KERNEL_NAMES:
      return give(std::string(hasKernels ? "other;test" : "") + '\0', size, value, sizeOut);
    case CL_PROGRAM_DEVICES:
      return give(wordBytes(reinterpret_cast<uintptr_t>(&device)), size, value, sizeOut);
    case CL_PROGRAM_BINARY_SIZES: return give(wordBytes(driver.binary.size()), size, value, sizeOut);
    case CL_PROGRAM_BINARIES:
      ++driver.binaryQueries;
      return give(driver.binary, SIZE_MAX, *static_cast<char**>(value), nullptr);
    default: return CL_INVALID_VALUE;
  }
}

cl_int getPlatforms(cl_uint, cl_platform_id* platforms, cl_uint* count) {
  if (platforms) *platforms = &platform;
  if (count) *count = 1;
  return CL_SUCCESS;
}

void addProgramFunctions(cl_icd_dispatch& table) {
  table.clCreateProgramWithSource = [](auto, auto, auto texts, auto sizes, auto code) {
    return create("source", *texts, *sizes, code);
  };
  table.clCreateProgramWithIL = [](auto, auto bytes, auto size, auto code) {
    return create("il", bytes, size, code);
  };
  table.clCreateProgramWithBinary = [](auto, auto, auto, auto sizes, auto binaries, auto, auto code) {
    return create("binary", *binaries, *sizes, code);
  };
  table.clBuildProgram = [](auto program, auto, auto, auto options, auto, auto) {
    std::lock_guard lock(mutex);
    driver.received[program->index].options = options;
    return holds(driver.received[program->index].bytes, driver.refusedAtBuild) ? CL_BUILD_PROGRAM_FAILURE
                                                                               : CL_SUCCESS;
  };
  table.clGetProgramBuildInfo = [](auto program, auto, auto, auto size, auto value, auto sizeOut) {
    std::lock_guard lock(mutex);
    return give("log of " + driver.received[program->index].form + '\0', size, value, sizeOut);
  };
  table.clGetProgramInfo = getProgramInfo;
  table.clRetainProgram = [](auto program) {
    std::lock_guard lock(mutex);
    ++program->references;
    return CL_SUCCESS;
  };
  table.clReleaseProgram = [](auto program) {
    std::lock_guard lock(mutex);
    if (--program->references > 0) return CL_SUCCESS;
    --driver.livePrograms;
    delete program;
    return CL_SUCCESS;
  };
}

void addKernelFunctions(cl_icd_dispatch& table) {
  table.clCreateKernel = [](auto program, auto name, auto code) {
    std::lock_guard lock(mutex);
    const std::string& bytes = driver.received[program->index].bytes;
    bool exists = std::strcmp(name, "test") == 0 && !holds(bytes, driver.builtWithoutKernels);
    *code = holds(bytes, driver.refusedAtKernel) ? CL_OUT_OF_HOST_MEMORY : CL_SUCCESS;
    if (!exists) *code = CL_INVALID_KERNEL_NAME;
    return *code == CL_SUCCESS ? &kernel : nullptr;
  };
  table.clReleaseKernel = [](auto) { return CL_SUCCESS; };
  table.clGetKernelArgInfo = [](auto, auto, auto, auto size, auto value, auto sizeOut) {
    if (driver.argumentName.empty()) return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
    return give(driver.argumentName + '\0', size, value, sizeOut);
  };
}

const cl_icd_dispatch* functions() {
  static const cl_icd_dispatch functions = [] {
    cl_icd_dispatch table{};
    table.clGetPlatformInfo = getInfo;
    table.clGetDeviceInfo = getInfo;
    table.clGetDeviceIDs = [](auto, auto, auto, auto devices, auto count) {
      if (devices) *devices = &device;
      if (count) *count = 1;
      return CL_SUCCESS;
    };
    table.clCreateContext = [](auto, auto, auto, auto, auto, auto) { return &context; };
    table.clGetExtensionFunctionAddressForPlatform = [](auto, auto name) {
      return std::strcmp(name, "clCreateProgramWithILKHR") == 0 ? reinterpret_cast<void*>(createWithIlKhr)
                                                                : nullptr;
    };
    addProgramFunctions(table);
    addKernelFunctions(table);
    return table;
  }();
  return &functions;
}

}  // namespace

void* clGetExtensionFunctionAddress(const char* name) {
  if (std::strcmp(name, "clGetPlatformInfo") == 0) return reinterpret_cast<void*>(getInfo<cl_platform_id>);
  return std::strcmp(name, "clIcdGetPlatformIDsKHR") == 0 ? reinterpret_cast<void*>(getPlatforms) : nullptr;
}

FakeDriver& fakeDriver() { return driver; }

void resetFakeDriver() {
  driver = {};
  driver.answer(CL_PLATFORM_NAME, "Fake");
  driver.answer(CL_PLATFORM_VERSION, "OpenCL 3.0 Fake");
  driver.answer(CL_PLATFORM_EXTENSIONS, "cl_khr_icd");
  driver.answer(CL_PLATFORM_ICD_SUFFIX_KHR, "FAKE");
  driver.answer(CL_DEVICE_NAME, "Fake GPU");
  driver.answer(CL_DEVICE_VERSION, "OpenCL 3.0 Fake");
  driver.answer(CL_DEVICE_OPENCL_C_VERSION, "OpenCL C 1.2");
  driver.answer(CL_DEVICE_IL_VERSION, "SPIR-V_1.2 SPIR-V_1.0");
  driver.answer(CL_DEVICE_EXTENSIONS, "cl_khr_fp64");
  driver.answer(CL_DRIVER_VERSION, "1.0");
  driver.answers[CL_DEVICE_PLATFORM] = wordBytes(reinterpret_cast<uintptr_t>(&platform));
  driver.answerNumber<cl_device_type>(CL_DEVICE_TYPE, CL_DEVICE_TYPE_GPU);
  driver.answerNumber<cl_uint>(CL_DEVICE_ADDRESS_BITS, 64);
  driver.answerNumber<cl_bool>(CL_DEVICE_ENDIAN_LITTLE, CL_TRUE);
}
