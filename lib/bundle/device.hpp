#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::bundle {

/// What a device's queries tell. Versions are numbered as OpenCL's macros are: 120 is 1.2.
struct Device {
  std::string platform;
  std::string name;
  std::string vendor;
  std::string type;  ///< "cpu", "gpu", "accelerator" or "custom".
  std::string driverVersion;
  std::string instructionSet;  ///< Of the host, for a CPU device: its name does not tell.
  std::string architecture;    ///< "sm_90", "gfx90a:sramecc+:xnack-" or "tgllp", where a query tells.

  uint32_t version = 0;
  std::vector<uint32_t> languageVersions;  ///< Of OpenCL C.
  std::vector<uint32_t> spirvVersions;
  std::vector<std::string> extensions;
  std::vector<std::string> features;  ///< OpenCL C 3.0's, such as "__opencl_c_images".
  bool embeddedProfile = false;
  bool littleEndian = true;
  bool imageSupport = false;
  bool unevenGroups = true;  ///< OpenCL 3.0's query. For any device, ask mayRunUnevenGroups().
  uint32_t addressBits = 64;

  uint64_t localMemorySize = 0;
  uint64_t constantBufferSize = 0;
  uint32_t constantArguments = 0;
  uint32_t readImageArguments = 0;
  uint32_t writeImageArguments = 0;
  uint32_t samplers = 0;
  uint64_t parameterSize = 0;
  uint64_t workGroupSize = 0;
  std::array<uint64_t, 3> workItemSizes{};
};

/// Whether a device's queries tell if its compiler defines this macro: extensions, features,
/// __IMAGE_SUPPORT__, __ENDIAN_LITTLE__ and __EMBEDDED_PROFILE__.
bool isDeviceMacro(std::string_view name);

/// Whether the device can run code that needs this extension or feature. It may offer one under another name
/// or, before OpenCL 3.0, as a part of its version.
bool supports(const Device& device, std::string_view need);

/// Whether the device's compiler defines this device macro. For what the device can do, ask supports().
bool definesMacro(const Device& device, std::string_view name);

bool isRocm(const Device& device);
bool isPocl(const Device& device);

/// Whether a launch's global size need not be a multiple of its local size, in a language that allows it.
bool mayRunUnevenGroups(const Device& device);

}  // namespace oclc::bundle
