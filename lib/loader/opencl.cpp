#include "loader/opencl.hpp"

#include <iterator>

namespace oclc::loader {
namespace {

// From 0 and from -30 downwards. The names are text because older headers lack the later ones.
constexpr const char* runTimeErrors[] = {
    "SUCCESS",
    "DEVICE_NOT_FOUND",
    "DEVICE_NOT_AVAILABLE",
    "COMPILER_NOT_AVAILABLE",
    "MEM_OBJECT_ALLOCATION_FAILURE",
    "OUT_OF_RESOURCES",
    "OUT_OF_HOST_MEMORY",
    "PROFILING_INFO_NOT_AVAILABLE",
    "MEM_COPY_OVERLAP",
    "IMAGE_FORMAT_MISMATCH",
    "IMAGE_FORMAT_NOT_SUPPORTED",
    "BUILD_PROGRAM_FAILURE",
    "MAP_FAILURE",
    "MISALIGNED_SUB_BUFFER_OFFSET",
    "EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST",
    "COMPILE_PROGRAM_FAILURE",
    "LINKER_NOT_AVAILABLE",
    "LINK_PROGRAM_FAILURE",
    "DEVICE_PARTITION_FAILED",
    "KERNEL_ARG_INFO_NOT_AVAILABLE",
};
constexpr const char* argumentErrors[] = {
    "INVALID_VALUE",
    "INVALID_DEVICE_TYPE",
    "INVALID_PLATFORM",
    "INVALID_DEVICE",
    "INVALID_CONTEXT",
    "INVALID_QUEUE_PROPERTIES",
    "INVALID_COMMAND_QUEUE",
    "INVALID_HOST_PTR",
    "INVALID_MEM_OBJECT",
    "INVALID_IMAGE_FORMAT_DESCRIPTOR",
    "INVALID_IMAGE_SIZE",
    "INVALID_SAMPLER",
    "INVALID_BINARY",
    "INVALID_BUILD_OPTIONS",
    "INVALID_PROGRAM",
    "INVALID_PROGRAM_EXECUTABLE",
    "INVALID_KERNEL_NAME",
    "INVALID_KERNEL_DEFINITION",
    "INVALID_KERNEL",
    "INVALID_ARG_INDEX",
    "INVALID_ARG_VALUE",
    "INVALID_ARG_SIZE",
    "INVALID_KERNEL_ARGS",
    "INVALID_WORK_DIMENSION",
    "INVALID_WORK_GROUP_SIZE",
    "INVALID_WORK_ITEM_SIZE",
    "INVALID_GLOBAL_OFFSET",
    "INVALID_EVENT_WAIT_LIST",
    "INVALID_EVENT",
    "INVALID_OPERATION",
    "INVALID_GL_OBJECT",
    "INVALID_BUFFER_SIZE",
    "INVALID_MIP_LEVEL",
    "INVALID_GLOBAL_WORK_SIZE",
    "INVALID_PROPERTY",
    "INVALID_IMAGE_DESCRIPTOR",
    "INVALID_COMPILER_OPTIONS",
    "INVALID_LINKER_OPTIONS",
    "INVALID_DEVICE_PARTITION_COUNT",
    "INVALID_PIPE_SIZE",
    "INVALID_DEVICE_QUEUE",
    "INVALID_SPEC_ID",
    "MAX_SIZE_RESTRICTION_EXCEEDED",
};

}  // namespace

std::string errorName(cl_int code) {
  auto index = static_cast<uint64_t>(-int64_t{code});
  if (index < std::size(runTimeErrors)) return std::string("CL_") + runTimeErrors[index];
  if (index - 30 < std::size(argumentErrors)) return std::string("CL_") + argumentErrors[index - 30];
  if (code == -1001) return "CL_PLATFORM_NOT_FOUND_KHR";
  return "OpenCL error " + std::to_string(code);
}

}  // namespace oclc::loader
