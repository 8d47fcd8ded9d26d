#include "layer/additions.hpp"

#include <CL/cl_ext.h>

#include <cstring>

#include "bundle/supplied.hpp"
#include "bundle/text.hpp"
#include "layer/hooks.hpp"

namespace oclc::layer {
namespace {

using bundle::nvidiaSubGroupSize;

const cl_icd_dispatch* tableWithAdditions;

constexpr size_t mostGlobalVariableBytes = size_t{1} << 24;
constexpr uint32_t spirvVersions[] = {100, 110, 120, 130, 140};

// cl_ext_float_atomics, which older headers lack.
constexpr cl_device_info singleAtomics = 0x4231, doubleAtomics = 0x4232, halfAtomics = 0x4233;
constexpr cl_bitfield atomicLoadAndStore = 0x10001, atomicArithmetic = 0x60006;

enum class Names { Extensions, Features };

/// The driver's own, and then the others.
std::vector<cl_name_version> withAddedNames(cl_device_id device, Names kind) {
  auto all = loader::queryList<cl_name_version>(
      next().clGetDeviceInfo, device,
      kind == Names::Features ? CL_DEVICE_OPENCL_C_FEATURES : CL_DEVICE_EXTENSIONS_WITH_VERSION);
  std::vector<std::string> added = bundle::suppliedOnNvidia();
  added.insert(added.end(), {"cl_khr_il_program", "cl_ext_cxx_for_opencl"});
  for (const std::string& name : added) {
    bool isKnown =
        std::any_of(all.begin(), all.end(), [&](const cl_name_version& own) { return name == own.name; });
    if (isKnown || bundle::startsWith(name, "__") != (kind == Names::Features)) continue;
    all.push_back(nameWithVersion(name, kind == Names::Features                ? 300
                                        : name == "cl_khr_integer_dot_product" ? 200
                                                                               : 100));
  }
  return all;
}

std::string extensionsOf(cl_device_id device) {
  std::string text = loader::queryText(next().clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS);
  const std::vector<std::string> own = bundle::split(text, " ");
  for (const cl_name_version& extension : withAddedNames(device, Names::Extensions))
    if (!bundle::contains(own, extension.name)) text = text + " " + extension.name;
  return text;
}

cl_int tellIls(cl_device_info query, const Reply& reply) {
  std::string text;
  std::vector<cl_name_version> entries;
  for (uint32_t version : spirvVersions) {
    text += (text.empty() ? "SPIR-V_" : " SPIR-V_") + bundle::versionText(version);
    entries.push_back(nameWithVersion("SPIR-V", version));
  }
  return query == CL_DEVICE_IL_VERSION ? reply.text(text) : reply.list(entries);
}

cl_int tellDotProducts(cl_device_id device, const Reply& reply) {
  auto number = [&](cl_device_info query) {
    return loader::queryValue<cl_uint>(next().clGetDeviceInfo, device, query);
  };
  cl_bool isFast =
      10 * number(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) + number(CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV) >=
      61;
  return reply.value(cl_device_integer_dot_product_acceleration_properties_khr{isFast, isFast, isFast,
                                                                               CL_FALSE, CL_FALSE, CL_FALSE});
}

/// Nothing where the driver's answer stands.
std::optional<cl_int> tellAddition(cl_device_id device, cl_device_info query, const Reply& reply) {
  switch (query) {
    case CL_DEVICE_EXTENSIONS: return reply.text(extensionsOf(device));
    case CL_DEVICE_EXTENSIONS_WITH_VERSION: return reply.list(withAddedNames(device, Names::Extensions));
    case CL_DEVICE_OPENCL_C_FEATURES: return reply.list(withAddedNames(device, Names::Features));
    case CL_DEVICE_IL_VERSION:
    case CL_DEVICE_ILS_WITH_VERSION: return tellIls(query, reply);
    case CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT:
      return reply.value<cl_version>(CL_MAKE_VERSION(1, 0, 0));
    case CL_DEVICE_HALF_FP_CONFIG:
      return reply.value<cl_device_fp_config>(CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST |
                                              CL_FP_FMA);
    case CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF:
    case CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: return reply.value<cl_uint>(2);
    case CL_DEVICE_MAX_NUM_SUB_GROUPS:
      return reply.value<cl_uint>(
          loader::queryValue<size_t>(next().clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE) /
          nvidiaSubGroupSize);
    case CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE:
    case CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE: return reply.value(mostGlobalVariableBytes);
    case CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS:
    case CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT:
    case CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: return reply.value<cl_bool>(CL_TRUE);
    case CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES:
    case CL_DEVICE_ATOMIC_FENCE_CAPABILITIES:
      return reply.value<cl_device_atomic_capabilities>(
          CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_ORDER_ACQ_REL | CL_DEVICE_ATOMIC_ORDER_SEQ_CST |
          CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP | CL_DEVICE_ATOMIC_SCOPE_DEVICE);
    case CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR:
      return reply.value<cl_device_integer_dot_product_capabilities_khr>(
          CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR |
          CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR);
    case CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR:
    case CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR:
      return tellDotProducts(device, reply);
    case singleAtomics:
    case doubleAtomics: return reply.value(atomicArithmetic);
    case halfAtomics: return reply.value(atomicArithmetic | atomicLoadAndStore);
    default: return std::nullopt;
  }
}

/// A group of that many whole sub-groups, or zeros where the kernel can have none.
cl_int tellLocalSize(size_t subGroups, size_t mostItems, const std::array<size_t, 3>& required,
                     const Reply& reply) {
  std::array<size_t, 3> sizes{subGroups * nvidiaSubGroupSize, 1, 1};
  bool isPossible = subGroups != 0 && subGroups <= mostItems / nvidiaSubGroupSize;
  if (required[0] != 0) {
    sizes = required;
    isPossible =
        (required[0] * required[1] * required[2] + nvidiaSubGroupSize - 1) / nvidiaSubGroupSize == subGroups;
  }
  if (!isPossible) sizes = {};
  size_t dimensions =
      reply.destination ? std::min(reply.capacity / sizeof(size_t), sizes.size()) : sizes.size();
  return dimensions == 0 ? CL_INVALID_VALUE : reply.bytes(sizes.data(), dimensions * sizeof(size_t));
}

cl_int subGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_sub_group_info query, size_t inputSize,
                    const void* input, size_t capacity, void* value, size_t* size) {
  cl_device_id meant = device;
  if (!meant) {
    Devices all =
        devicesOf(loader::queryValue<cl_context>(next().clGetKernelInfo, kernel, CL_KERNEL_CONTEXT));
    if (all.size() == 1) meant = all.front();
  }
  if (!meant || !hasAdditions(meant))
    return next().clGetKernelSubGroupInfo(kernel, device, query, inputSize, input, capacity, value, size);
  size_t mostItems = 0;
  if (cl_int code = next().clGetKernelWorkGroupInfo(kernel, meant, CL_KERNEL_WORK_GROUP_SIZE,
                                                    sizeof mostItems, &mostItems, nullptr))
    return code;

  const Reply reply{capacity, value, size};
  auto subGroupsOf = [](size_t items) { return (items + nvidiaSubGroupSize - 1) / nvidiaSubGroupSize; };
  if (query == CL_KERNEL_MAX_NUM_SUB_GROUPS) return reply.value(subGroupsOf(mostItems));
  if (query == CL_KERNEL_COMPILE_NUM_SUB_GROUPS) return reply.value<size_t>(0);
  std::array<size_t, 3> given{1, 1, 1};
  if (!input || inputSize == 0 || inputSize > sizeof given || inputSize % sizeof(size_t) != 0)
    return CL_INVALID_VALUE;
  std::memcpy(given.data(), input, inputSize);
  switch (query) {
    case CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE: return reply.value<size_t>(nvidiaSubGroupSize);
    case CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE:
      return reply.value(subGroupsOf(given[0] * given[1] * given[2]));
    case CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT:
      return tellLocalSize(
          given[0], mostItems,
          loader::queryValue<std::array<size_t, 3>>(next().clGetKernelWorkGroupInfo, kernel, meant,
                                                    CL_KERNEL_COMPILE_WORK_GROUP_SIZE),
          reply);
    default: return CL_INVALID_VALUE;
  }
}

bool isNvidia(cl_platform_id platform) {
  return bundle::startsWith(loader::queryText(next().clGetPlatformInfo, platform, CL_PLATFORM_NAME),
                            "NVIDIA");
}

void* extensionFunction(cl_platform_id platform, const char* name) {
  if (name && isNvidia(platform)) {
    if (std::strcmp(name, "clCreateProgramWithILKHR") == 0)
      return reinterpret_cast<void*>(tableWithAdditions->clCreateProgramWithIL);
    if (std::strcmp(name, "clGetKernelSubGroupInfoKHR") == 0) return reinterpret_cast<void*>(subGroupInfo);
  }
  return next().clGetExtensionFunctionAddressForPlatform(platform, name);
}

}  // namespace

bool hasAdditions(cl_device_id device) {
  if (!tableWithAdditions) return false;
  auto* platform = loader::queryValue<cl_platform_id>(next().clGetDeviceInfo, device, CL_DEVICE_PLATFORM);
  return platform && isNvidia(platform);
}

cl_int deviceInfo(cl_device_id device, cl_device_info query, size_t capacity, void* value, size_t* size) {
  std::optional<cl_int> told =
      hasAdditions(device) ? tellAddition(device, query, {capacity, value, size}) : std::nullopt;
  return told ? *told : next().clGetDeviceInfo(device, query, capacity, value, size);
}

void hookAdditions(cl_icd_dispatch& table) {
  tableWithAdditions = &table;
  table.clGetDeviceInfo = deviceInfo;
  table.clGetKernelSubGroupInfo = subGroupInfo;
  table.clGetKernelSubGroupInfoKHR = subGroupInfo;
  table.clGetExtensionFunctionAddressForPlatform = extensionFunction;
}

}  // namespace oclc::layer
