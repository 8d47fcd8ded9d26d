#include <algorithm>

#include "bundle/text.hpp"
#include "layer/dispatch.hpp"
#include "layer/hooks.hpp"

namespace oclc::layer {
namespace {

const Profile* impersonated;

/// Nothing where the profile does not tell, and the real device is to answer.
using Told = std::optional<cl_int>;

Told tellFromQueries(Query::Subject subject, cl_uint number, const Reply& reply) {
  for (const Query& query : profileQueries()) {
    if (query.subject != subject || query.number != number) continue;
    auto known = impersonated->queries.find(query.name);
    if (known == impersonated->queries.end()) break;
    const QueryAnswer& answer = known->second;
    switch (query.type) {
      case Query::Type::Text: return reply.text(std::get<std::string>(answer));
      case Query::Type::Uint: return reply.value<cl_uint>(std::get<uint64_t>(answer));
      // NOLINTNEXTLINE(bugprone-branch-clone): the two types differ where size_t has 32 bits.
      case Query::Type::Ulong: return reply.value<cl_ulong>(std::get<uint64_t>(answer));
      case Query::Type::Size: return reply.value<size_t>(std::get<uint64_t>(answer));
      case Query::Type::Sizes: {
        const auto& sizes = std::get<std::vector<uint64_t>>(answer);
        return reply.list(std::vector<size_t>(sizes.begin(), sizes.end()));
      }
    }
  }
  return std::nullopt;
}

Told tellText(const std::string& text, const Reply& reply) {
  return text.empty() ? Told() : reply.text(text);
}

template <typename Value>
Told tellNumber(uint64_t number, const Reply& reply) {
  return number == 0 ? Told() : reply.value<Value>(number);
}

/// Zero where the profile does not tell.
cl_device_type impersonatedType() {
  const std::string& type = impersonated->device.type;
  return type == "gpu"           ? CL_DEVICE_TYPE_GPU
         : type == "cpu"         ? CL_DEVICE_TYPE_CPU
         : type == "accelerator" ? CL_DEVICE_TYPE_ACCELERATOR
                                 : 0;
}

cl_int tellNames(const std::vector<std::string>& names, uint32_t version, const Reply& reply) {
  std::vector<cl_name_version> entries(names.size());
  for (size_t i = 0; i < names.size(); ++i) entries[i] = nameWithVersion(names[i], version);
  return reply.list(entries);
}

cl_int tellVersions(const std::string& name, const std::vector<uint32_t>& versions, const Reply& reply) {
  std::vector<cl_name_version> entries(versions.size());
  for (size_t i = 0; i < versions.size(); ++i) entries[i] = nameWithVersion(name, versions[i]);
  return reply.list(entries);
}

Told tellLanguages(const bundle::Device& device, cl_device_info query, const Reply& reply) {
  std::string text;
  switch (query) {
    case CL_DEVICE_VERSION: return reply.text("OpenCL " + bundle::versionText(device.version) + " ");
    case CL_DEVICE_NUMERIC_VERSION: return reply.value(packedVersion(device.version));
    case CL_DEVICE_OPENCL_C_ALL_VERSIONS: return tellVersions("OpenCL C", device.languageVersions, reply);
    case CL_DEVICE_OPENCL_C_FEATURES: return tellNames(device.features, 300, reply);
    case CL_DEVICE_ILS_WITH_VERSION: return tellVersions("SPIR-V", device.spirvVersions, reply);
    case CL_DEVICE_EXTENSIONS_WITH_VERSION: return tellNames(device.extensions, 100, reply);
    case CL_DEVICE_OPENCL_C_VERSION:
      for (uint32_t version : device.languageVersions)
        if (version <= 200) text = std::max(text, "OpenCL C " + bundle::versionText(version) + " ");
      return tellText(text, reply);
    case CL_DEVICE_IL_VERSION:
      for (uint32_t version : device.spirvVersions) text += "SPIR-V_" + bundle::versionText(version) + " ";
      return reply.text(text);
    case CL_DEVICE_EXTENSIONS:
      for (const std::string& name : device.extensions) text += (text.empty() ? "" : " ") + name;
      return reply.text(text);
    // Applications tell by these, too, whether the type is there.
    case CL_DEVICE_DOUBLE_FP_CONFIG:
      return bundle::supports(device, "cl_khr_fp64") ? Told() : reply.value<cl_device_fp_config>(0);
    case CL_DEVICE_HALF_FP_CONFIG:
      return bundle::supports(device, "cl_khr_fp16") ? Told() : reply.value<cl_device_fp_config>(0);
    default: return std::nullopt;
  }
}

/// A device that is not there is on no bus. Applications give up where its extension refuses to say so.
Told tellPlace(const bundle::Device& device, cl_device_info query, const Reply& reply) {
  struct Place {
    const char* extension;
    cl_device_info query;
    size_t bytes;
  };
  // Khronos' headers lack NVIDIA's three, and AMD's union.
  constexpr Place places[] = {
      {"cl_nv_device_attribute_query", 0x4008, sizeof(cl_uint)},
      {"cl_nv_device_attribute_query", 0x4009, sizeof(cl_uint)},
      {"cl_nv_device_attribute_query", 0x400A, sizeof(cl_uint)},
      {"cl_amd_device_attribute_query", CL_DEVICE_TOPOLOGY_AMD, 24},
      {"cl_khr_pci_bus_info", CL_DEVICE_PCI_BUS_INFO_KHR, sizeof(cl_device_pci_bus_info_khr)}};
  for (const Place& place : places)
    if (place.query == query && bundle::contains(device.extensions, place.extension))
      return reply.list(std::vector<char>(place.bytes));
  return std::nullopt;
}

Told tellDevice(const bundle::Device& device, cl_device_info query, const Reply& reply) {
  unsigned capability = bundle::startsWith(device.architecture, "sm_")
                            ? bundle::leadingNumber(device.architecture.substr(3))
                            : 0;
  switch (query) {
    case CL_DEVICE_NAME: return tellText(device.name, reply);
    case CL_DEVICE_VENDOR: return tellText(device.vendor, reply);
    case CL_DRIVER_VERSION: return tellText(device.driverVersion, reply);
    case CL_DEVICE_TYPE: return tellNumber<cl_device_type>(impersonatedType(), reply);
    case CL_DEVICE_PROFILE: return reply.text(device.embeddedProfile ? "EMBEDDED_PROFILE" : "FULL_PROFILE");
    case CL_DEVICE_ENDIAN_LITTLE: return reply.value<cl_bool>(device.littleEndian);
    case CL_DEVICE_IMAGE_SUPPORT: return reply.value<cl_bool>(device.imageSupport);
    case CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT: return reply.value<cl_bool>(device.unevenGroups);
    case CL_DEVICE_ADDRESS_BITS: return tellNumber<cl_uint>(device.addressBits, reply);
    case CL_DEVICE_LOCAL_MEM_SIZE: return reply.value<cl_ulong>(device.localMemorySize);
    case CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE: return reply.value<cl_ulong>(device.constantBufferSize);
    case CL_DEVICE_MAX_CONSTANT_ARGS: return reply.value<cl_uint>(device.constantArguments);
    case CL_DEVICE_MAX_READ_IMAGE_ARGS: return tellNumber<cl_uint>(device.readImageArguments, reply);
    case CL_DEVICE_MAX_WRITE_IMAGE_ARGS: return tellNumber<cl_uint>(device.writeImageArguments, reply);
    case CL_DEVICE_MAX_SAMPLERS: return tellNumber<cl_uint>(device.samplers, reply);
    case CL_DEVICE_MAX_PARAMETER_SIZE: return reply.value<size_t>(device.parameterSize);
    case CL_DEVICE_MAX_WORK_GROUP_SIZE: return reply.value<size_t>(device.workGroupSize);
    case CL_DEVICE_MAX_WORK_ITEM_SIZES:
      return reply.list(std::vector<size_t>(device.workItemSizes.begin(), device.workItemSizes.end()));
    case CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV: return tellNumber<cl_uint>(capability / 10, reply);
    case CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV:
      return capability ? reply.value<cl_uint>(capability % 10) : Told();
    default: return tellLanguages(device, query, reply);
  }
}

cl_int impersonateDevice(cl_device_id device, cl_device_info query, size_t capacity, void* value,
                         size_t* size) {
  const Reply reply{capacity, value, size};
  Told told = tellFromQueries(Query::Subject::Device, query, reply);
  if (!told) told = tellDevice(impersonated->device, query, reply);
  if (!told) told = tellPlace(impersonated->device, query, reply);
  return told ? *told : next().clGetDeviceInfo(device, query, capacity, value, size);
}

cl_int impersonatePlatform(cl_platform_id platform, cl_platform_info query, size_t capacity, void* value,
                           size_t* size) {
  const Reply reply{capacity, value, size};
  Told told = tellFromQueries(Query::Subject::Platform, query, reply);
  if (!told && query == CL_PLATFORM_NAME) told = tellText(impersonated->device.platform, reply);
  if (!told && query == CL_PLATFORM_VENDOR) told = tellText(impersonated->device.vendor, reply);
  return told ? *told : next().clGetPlatformInfo(platform, query, capacity, value, size);
}

cl_int impersonateKernel(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info query,
                         size_t capacity, void* value, size_t* size) {
  const Reply reply{capacity, value, size};
  if (query == CL_KERNEL_WORK_GROUP_SIZE) {
    auto required = loader::queryValue<std::array<size_t, 3>>(next().clGetKernelWorkGroupInfo, kernel, device,
                                                              CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
    if (required[0] != 0) return reply.value(required[0] * required[1] * required[2]);
  }
  if (Told told = tellFromQueries(Query::Subject::Kernel, query, reply)) return *told;
  cl_int code = next().clGetKernelWorkGroupInfo(kernel, device, query, capacity, value, size);
  if (code != CL_SUCCESS || query != CL_KERNEL_WORK_GROUP_SIZE || !value) return code;
  return reply.value(std::min<size_t>(*static_cast<size_t*>(value), impersonated->device.workGroupSize));
}

/// What to ask the driver for, so that it finds its devices only where the profile's would be found.
cl_device_type typeForDriver(cl_device_type wanted) {
  if (impersonatedType() == 0 || wanted == 0 || wanted == CL_DEVICE_TYPE_DEFAULT) return wanted;
  return wanted & impersonatedType() ? CL_DEVICE_TYPE_ALL : CL_DEVICE_TYPE_CUSTOM;
}

cl_int findImpersonated(cl_platform_id platform, cl_device_type type, cl_uint capacity, cl_device_id* devices,
                        cl_uint* count) {
  return next().clGetDeviceIDs(platform, typeForDriver(type), capacity, devices, count);
}

cl_context contextOfImpersonated(const cl_context_properties* properties, cl_device_type type,
                                 void(CL_CALLBACK* callback)(const char*, const void*, size_t, void*),
                                 void* data, cl_int* code) {
  return next().clCreateContextFromType(properties, typeForDriver(type), callback, data, code);
}

}  // namespace

void hookImpersonation(cl_icd_dispatch& table, Profile profile) {
  impersonated = new Profile(std::move(profile));
  table.clGetPlatformInfo = impersonatePlatform;
  table.clGetDeviceInfo = impersonateDevice;
  table.clGetKernelWorkGroupInfo = impersonateKernel;
  table.clGetDeviceIDs = findImpersonated;
  table.clCreateContextFromType = contextOfImpersonated;
}

}  // namespace oclc::layer
