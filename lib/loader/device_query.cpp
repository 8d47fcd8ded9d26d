#include "loader/device_query.hpp"

#include "bundle/intel_gpus.hpp"
#include "bundle/text.hpp"
#include "loader/instruction_set.hpp"

namespace oclc::loader {
namespace {

using bundle::startsWith;

// Queries that OpenCL 1.2's headers lack.
constexpr cl_device_info ilVersion = 0x105B;
constexpr cl_device_info nonUniformWorkGroupSupport = 0x1065;
constexpr cl_device_info allLanguageVersions = 0x1066;
constexpr cl_device_info languageFeatures = 0x106F;
constexpr cl_device_info nvidiaCapabilityMajor = 0x4000;
constexpr cl_device_info nvidiaCapabilityMinor = 0x4001;
constexpr cl_device_info intelIpVersion = 0x4250;
constexpr cl_device_info intelDeviceId = 0x4251;

struct NameVersion {
  cl_uint version;
  char name[64];
};

/// The first "major.minor" in the text, or zero.
uint32_t parseVersion(std::string_view text) {
  size_t start = text.find_first_of("0123456789");
  size_t dot = text.find('.', start);
  if (dot == std::string_view::npos) return 0;
  return bundle::leadingNumber(text.substr(start)) * 100 + bundle::leadingNumber(text.substr(dot + 1)) * 10;
}

std::string text(cl_device_id id, cl_device_info name) {
  return queryText(openCl().clGetDeviceInfo, id, name);
}

template <typename Value = cl_uint>
Value value(cl_device_id id, cl_device_info name) {
  return queryValue<Value>(openCl().clGetDeviceInfo, id, name);
}

const char* typeName(cl_device_type type) {
  if (type & CL_DEVICE_TYPE_GPU) return "gpu";
  if (type & CL_DEVICE_TYPE_CPU) return "cpu";
  return type & CL_DEVICE_TYPE_ACCELERATOR ? "accelerator" : "custom";
}

std::string architecture(cl_device_id id, const bundle::Device& device) {
  using std::to_string;
  if (bundle::supports(device, "cl_nv_device_attribute_query"))
    return "sm_" + to_string(value(id, nvidiaCapabilityMajor)) + to_string(value(id, nvidiaCapabilityMinor));
  if (startsWith(device.platform, "AMD") && startsWith(device.name, "gfx")) return device.name;
  if (device.type == "gpu" && bundle::supports(device, "cl_intel_device_attribute_query"))
    return bundle::intelArchitecture(value(id, intelIpVersion), value(id, intelDeviceId));
  return "";
}

void sortVersions(std::vector<uint32_t>& versions) {
  std::sort(versions.begin(), versions.end());
  versions.erase(std::unique(versions.begin(), versions.end()), versions.end());
}

void queryLanguages(cl_device_id id, bundle::Device& device) {
  uint32_t newest = parseVersion(text(id, CL_DEVICE_OPENCL_C_VERSION));
  // OpenCL C 3.0 does not imply 2.0.
  for (uint32_t version : {100, 110, 120, 200})
    if (version <= newest && (version < 200 || newest == 200)) device.languageVersions.push_back(version);
  if (device.version >= 300) {
    for (const NameVersion& language :
         queryList<NameVersion>(openCl().clGetDeviceInfo, id, allLanguageVersions))
      device.languageVersions.push_back((language.version >> 22) * 100 +
                                        (language.version >> 12 & 0x3ff) * 10);
    for (const NameVersion& feature : queryList<NameVersion>(openCl().clGetDeviceInfo, id, languageFeatures))
      device.features.emplace_back(feature.name, std::find(feature.name, std::end(feature.name), '\0'));
  }
  if (device.version >= 210 || bundle::supports(device, "cl_khr_il_program"))
    for (const std::string& language : bundle::split(text(id, ilVersion), " "))
      if (startsWith(language, "SPIR-V_")) device.spirvVersions.push_back(parseVersion(language));
  sortVersions(device.languageVersions);
  sortVersions(device.spirvVersions);
}

void queryLimits(cl_device_id id, bundle::Device& device) {
  device.localMemorySize = value<cl_ulong>(id, CL_DEVICE_LOCAL_MEM_SIZE);
  device.constantBufferSize = value<cl_ulong>(id, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
  device.constantArguments = value(id, CL_DEVICE_MAX_CONSTANT_ARGS);
  device.readImageArguments = value(id, CL_DEVICE_MAX_READ_IMAGE_ARGS);
  device.writeImageArguments = value(id, CL_DEVICE_MAX_WRITE_IMAGE_ARGS);
  device.samplers = value(id, CL_DEVICE_MAX_SAMPLERS);
  device.parameterSize = value<size_t>(id, CL_DEVICE_MAX_PARAMETER_SIZE);
  device.workGroupSize = value<size_t>(id, CL_DEVICE_MAX_WORK_GROUP_SIZE);
  auto sizes = queryList<size_t>(openCl().clGetDeviceInfo, id, CL_DEVICE_MAX_WORK_ITEM_SIZES);
  std::copy_n(sizes.begin(), std::min(sizes.size(), device.workItemSizes.size()),
              device.workItemSizes.begin());
}

}  // namespace

bundle::Device queryDevice(cl_device_id id) {
  bundle::Device device;
  device.version = parseVersion(text(id, CL_DEVICE_VERSION));
  if (device.version == 0) return device;
  device.platform =
      queryText(openCl().clGetPlatformInfo, value<cl_platform_id>(id, CL_DEVICE_PLATFORM), CL_PLATFORM_NAME);
  device.name = text(id, CL_DEVICE_NAME);
  device.vendor = text(id, CL_DEVICE_VENDOR);
  device.type = typeName(value<cl_device_type>(id, CL_DEVICE_TYPE));
  device.driverVersion = text(id, CL_DRIVER_VERSION);
  device.extensions = bundle::split(text(id, CL_DEVICE_EXTENSIONS), " ");
  device.embeddedProfile = text(id, CL_DEVICE_PROFILE) == "EMBEDDED_PROFILE";
  device.littleEndian = value(id, CL_DEVICE_ENDIAN_LITTLE) != CL_FALSE;
  device.imageSupport = value(id, CL_DEVICE_IMAGE_SUPPORT) != CL_FALSE;
  device.unevenGroups = device.version < 300 || value(id, nonUniformWorkGroupSupport) != CL_FALSE;
  device.addressBits = value(id, CL_DEVICE_ADDRESS_BITS);
  device.architecture = architecture(id, device);
  if (device.type == "cpu") device.instructionSet = hostInstructionSet();
  queryLanguages(id, device);
  queryLimits(id, device);
  return device;
}

}  // namespace oclc::loader
