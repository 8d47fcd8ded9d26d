// A layer through which any driver seems NVIDIA's, with a GPU of sm_70. It takes no SPIR-V and no cubin. PTX
// goes to the file loaded.ptx, for the interpreter, and gives a program whose kernel `test` does nothing.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <CL/cl_layer.h>

#include <cstring>
#include <fstream>
#include <string_view>

namespace {

const cl_icd_dispatch* next;

template <typename Value>
cl_int reply(const Value& answer, void* value, size_t* size) {
  if (value) std::memcpy(value, &answer, sizeof answer);
  if (size) *size = sizeof answer;
  return CL_SUCCESS;
}

cl_int platformInfo(cl_platform_id platform, cl_platform_info query, size_t capacity, void* value,
                    size_t* size) {
  if (query == CL_PLATFORM_NAME) return reply("NVIDIA CUDA", value, size);
  return next->clGetPlatformInfo(platform, query, capacity, value, size);
}

cl_int deviceInfo(cl_device_id device, cl_device_info query, size_t capacity, void* value, size_t* size) {
  switch (query) {
    case CL_DEVICE_TYPE: return reply<cl_device_type>(CL_DEVICE_TYPE_GPU, value, size);
    case CL_DEVICE_EXTENSIONS: return reply("cl_nv_device_attribute_query", value, size);
    case CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: return reply<cl_uint>(7, value, size);
    case CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV: return reply<cl_uint>(0, value, size);
    case CL_DEVICE_IL_VERSION: return reply("", value, size);
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
    case CL_DEVICE_OPENCL_C_FEATURES: return CL_INVALID_VALUE;
    default: return next->clGetDeviceInfo(device, query, capacity, value, size);
  }
}

cl_program createWithBinary(cl_context context, cl_uint, const cl_device_id*, const size_t* sizes,
                            const unsigned char** binaries, cl_int*, cl_int* code) {
  const std::string_view text(reinterpret_cast<const char*>(*binaries), *sizes);
  *code = CL_INVALID_BINARY;
  if (text.substr(0, 2) != "//") return nullptr;
  std::ofstream("loaded.ptx") << text;
  const char* source = "kernel void test(global int* out) {}";
  return next->clCreateProgramWithSource(context, 1, &source, nullptr, code);
}

}  // namespace

extern "C" cl_int clInitLayer(cl_uint, const cl_icd_dispatch* below, cl_uint* count,
                              const cl_icd_dispatch** table) {
  static cl_icd_dispatch own;
  next = below;
  own.clGetPlatformInfo = platformInfo;
  own.clGetDeviceInfo = deviceInfo;
  own.clCreateProgramWithBinary = createWithBinary;
  own.clBuildProgram = [](cl_program program, cl_uint devices, const cl_device_id* list, auto, auto callback,
                          void* data) {
    return next->clBuildProgram(program, devices, list, "", callback, data);
  };
  *count = sizeof own / sizeof(void*);
  *table = &own;
  return CL_SUCCESS;
}
