// What oclc does under the name cl_offline_compiler, by which Khronos' conformance suite calls a compiler.

#include <llvm/ADT/StringExtras.h>

#include <filesystem>
#include <map>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "device/drivers.hpp"
#include "files.hpp"
#include "job/profile_file.hpp"
#include "system/files.hpp"
#include "system/scratch.hpp"

namespace oclc::tool {
namespace {

using llvm::StringRef;
using DeviceInfo = std::map<std::string, std::string>;

constexpr const char* usage =
    "Usage: cl_offline_compiler --source FILE --output FILE --cl-device-info FILE --mode spir-v|binary [-- "
    "OPTIONS]\n\n"
    "Compile for Khronos' conformance suite. oclc's own options, such as --target, may stand on either side "
    "of --.\n";

DeviceInfo readDeviceInfo(const std::string& path) {
  DeviceInfo info;
  for (const std::string& line : bundle::split(readText(path, Status::BadCommand), "\r\n")) {
    auto [key, value] = StringRef(line).split('=');
    info[key.trim().str()] = value.trim().trim('"').str();
  }
  if (!bundle::startsWith(info["CL_DEVICE_VERSION"], "OpenCL "))
    throw usageError("'" + path + "' has no CL_DEVICE_VERSION that starts with \"OpenCL \"");
  return info;
}

uint32_t versionAfter(StringRef text, size_t prefixLength) {
  auto [major, minor] = text.substr(prefixLength).split('.');
  return 100 * bundle::leadingNumber(major) + 10 * bundle::leadingNumber(minor);
}

/// The suite's description has no features and no limits, so they come from the installed device of that
/// name. Starting its driver takes longer than a compile, so the answer is kept beside the description.
std::optional<bundle::Device> installedDevice(const std::string& name, const std::string& infoPath) {
  std::string kept = infoPath + ".profile.json";
  if (std::error_code ignored; std::filesystem::exists(kept, ignored))
    if (bundle::Device device = loadProfile(kept).device; device.name == name) return device;
  Diagnostics unused;
  auto listing = device::listDevices(Limits().seconds, unused);
  for (const auto& [index, device] : allDevices(listing.value_or(device::Listing())))
    if (device.name == name) {
      system::replaceFile(kept, profileDocument(device));
      return device;
    }
  return std::nullopt;
}

/// One with no optional feature, and no limit that a kernel could meet.
bundle::Device unknownDevice(const std::string& name, uint32_t version) {
  bundle::Device device;
  device.name = name;
  for (uint32_t language : {100, 110, 120, 200, 300, 310})
    if (language <= version && (language != 200 || version < 300))
      device.languageVersions.push_back(language);
  device.constantArguments = device.readImageArguments = device.writeImageArguments = device.samplers =
      UINT32_MAX;
  device.localMemorySize = device.constantBufferSize = device.parameterSize = device.workGroupSize =
      UINT32_MAX;
  device.workItemSizes.fill(UINT32_MAX);
  if (bundle::startsWith(name, "gfx")) device.architecture = name;
  return device;
}

bundle::Device describedDevice(const std::string& path) {
  DeviceInfo info = readDeviceInfo(path);
  const std::string& name = info["CL_DEVICE_NAME"];
  uint32_t version = versionAfter(info["CL_DEVICE_VERSION"], StringRef("OpenCL ").size());
  bundle::Device device = installedDevice(name, path).value_or(unknownDevice(name, version));
  device.version = version;
  device.addressBits = info["CL_DEVICE_ADDRESS_BITS"] == "32" ? 32 : 64;
  device.imageSupport = info["CL_DEVICE_IMAGE_SUPPORT"] == "1";
  device.extensions = bundle::split(info["CL_DEVICE_EXTENSIONS"], " ");
  if (info.count("CL_DEVICE_IL_VERSION")) device.spirvVersions.clear();
  for (const std::string& language : bundle::split(info["CL_DEVICE_IL_VERSION"], " "))
    if (bundle::startsWith(language, "SPIR-V_"))
      device.spirvVersions.push_back(versionAfter(language, StringRef("SPIR-V_").size()));
  return device;
}

std::string required(const Arguments& arguments, Opt option, const std::string& name) {
  if (std::optional<std::string> value = arguments.value(option)) return *value;
  throw usageError("'" + name + "' is missing; see 'cl_offline_compiler --help'");
}

}  // namespace

Status offlineCompilerCommand(std::vector<std::string> words) {
  // The suite sends these to offline compilers alone. The device's extensions already say as much.
  llvm::erase_if(words, [](StringRef word) {
    return word == "--" || word == "-cl-fp16-enable" || word == "-cl-fp64-enable";
  });
  Arguments arguments(CommandFlag(Compile | Offline), std::move(words));
  configureConsole(arguments);
  if (arguments.has(Opt::help)) return print(usage), Status::Done;
  std::string mode = required(arguments, Opt::offline_mode, "--mode");
  if (mode != "spir-v" && mode != "binary")
    throw usageError("--mode takes spir-v or binary, not '" + mode + "'");

  bundle::Device device = describedDevice(required(arguments, Opt::device_info, "--cl-device-info"));
  system::ScratchFolder scratch;
  std::vector<std::string> added{"-o", required(arguments, Opt::offline_output, "--output")};
  if (!arguments.has(Opt::profile))
    added.push_back("--profile=" + scratch.write("device.json", profileDocument(device)));
  if (!arguments.has(Opt::target))
    added.push_back("--target=" +
                    (mode == "binary"
                         ? device::suitableTargets({{{"", "", "", {device}}}}, {0, device}).front()
                     : device.addressBits == 32 ? "spirv32"
                                                : "spirv"));
  added.insert(added.end(), {"--", required(arguments, Opt::offline_source, "--source")});
  return compileCommand(arguments.with({Compile, added}));
}

}  // namespace oclc::tool
