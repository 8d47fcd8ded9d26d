#include "bundle/fit.hpp"

#include "bundle/artifact_kinds.hpp"
#include "bundle/intel_gpus.hpp"
#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

std::string mismatch(const std::string& artifact, const std::string& device) {
  return "it was built for " + artifact + ", and the device has " + device;
}

/// 90 for "sm_90a".
unsigned computeCapability(std::string_view architecture) {
  return startsWith(architecture, "sm_") ? leadingNumber(architecture.substr(3)) : 0;
}

bool fitsNvidia(const Artifact& artifact, const Device& device) {
  unsigned wanted = computeCapability(artifact.architecture);
  unsigned offered = computeCapability(device.architecture);
  char suffix = artifact.architecture.back();
  if (suffix == 'a') return wanted == offered;
  bool isBoundToFamily = artifact.kind == ArtifactKind::Cubin || suffix == 'f';
  return wanted <= offered && (!isBoundToFamily || wanted / 10 == offered / 10);
}

/// The processor must be the same. A feature that the code object omits matches either value.
bool fitsAmd(const Artifact& artifact, const Device& device) {
  std::vector<std::string> offered = split(device.architecture, ":");
  for (const std::string& part : split(artifact.architecture, ":"))
    if (!contains(offered, part)) return false;
  return true;
}

IntelFit intelFitOf(const Artifact& artifact, const Device& device) {
  for (const Property& property : artifact.properties)
    if (property.name == "ipVersion") return intelFit(property.value, device.architecture);
  return intelFit(artifact.architecture, device.architecture);
}

/// Where either architecture is unknown, the driver decides: it checks a zebin's notes against the device.
bool fitsIntel(const Artifact& artifact, const Device& device) {
  return intelFitOf(artifact, device) != IntelFit::None;
}

std::string gpuMisfit(const Artifact& artifact, const Device& device, const std::string& vendor,
                      bool (*fits)(const Artifact&, const Device&)) {
  if (!startsWith(device.platform, vendor) || device.type != "gpu")
    return "it needs a GPU with " + vendor + "'s driver";
  if (artifact.architecture.empty() || fits(artifact, device)) return "";
  return mismatch(artifact.architecture, device.architecture.empty() ? device.name : device.architecture);
}

std::string spirvMisfit(const Artifact& artifact, const Device& device) {
  if (device.spirvVersions.empty()) return "the device takes no SPIR-V";
  // Some drivers list only the newest version that they take.
  uint32_t newest = *std::max_element(device.spirvVersions.begin(), device.spirvVersions.end());
  if (artifact.spirvVersion <= newest) return "";
  return mismatch("SPIR-V " + versionText(artifact.spirvVersion), "SPIR-V up to " + versionText(newest));
}

std::string driverMisfit(const Artifact& artifact, const Device& device) {
  struct {
    const char* what;
    const std::string& wanted;
    const std::string& offered;
  } parts[] = {{"the platform '", artifact.platform, device.platform},
               {"the name '", artifact.architecture, device.name},
               {"the driver '", artifact.driverVersion, device.driverVersion},
               {"the instruction set '", artifact.instructionSet, device.instructionSet}};
  if (artifact.architecture.empty()) return "";
  for (const auto& [what, wanted, offered] : parts)
    if (wanted != offered) return mismatch(what + wanted + "'", what + offered + "'");
  return "";
}

/// Higher for an artifact that makes more of the device.
size_t closeness(const Artifact& artifact, const Device& device) {
  const std::string& name = artifact.architecture;
  if (artifact.kind == ArtifactKind::AmdCodeObject) return std::count(name.begin(), name.end(), ':');
  if (artifact.kind == ArtifactKind::IntelZebin) return size_t(intelFitOf(artifact, device));
  unsigned capability = computeCapability(name);
  return capability == 0 ? 0 : 2 * capability + (name.back() == 'a');
}

}  // namespace

std::string formatMisfit(const Artifact& artifact, const Device& device) {
  switch (artifact.kind) {
    case ArtifactKind::Source: return "";
    case ArtifactKind::Spirv: return spirvMisfit(artifact, device);
    case ArtifactKind::Ptx:
    case ArtifactKind::Cubin: return gpuMisfit(artifact, device, "NVIDIA", fitsNvidia);
    case ArtifactKind::AmdCodeObject: return gpuMisfit(artifact, device, "AMD", fitsAmd);
    case ArtifactKind::IntelZebin: return gpuMisfit(artifact, device, "Intel", fitsIntel);
    case ArtifactKind::DeviceBinary: return driverMisfit(artifact, device);
  }
  return "its kind is unknown";
}

std::string deviceMisfit(const Artifact& artifact, const Device& device) {
  if (std::string reason = formatMisfit(artifact, device); !reason.empty()) return reason;
  if (artifact.addressBits != 0 && device.addressBits != 0 && artifact.addressBits != device.addressBits)
    return mismatch(std::to_string(artifact.addressBits) + " address bits",
                    std::to_string(device.addressBits));

  const Assumptions& assumed = artifact.assumptions;
  for (const auto& [name, defined] : assumed.deviceMacros)
    if (definesMacro(device, name) != defined)
      return "it was built with " + name +
             (defined ? " defined, and on this device it is undefined"
                      : " undefined, and on this device it is defined");
  if (device.version < assumed.minVersion)
    return mismatch("__OPENCL_VERSION__ >= " + std::to_string(assumed.minVersion),
                    std::to_string(device.version));
  if (device.version > assumed.maxVersion)
    return mismatch("__OPENCL_VERSION__ <= " + std::to_string(assumed.maxVersion),
                    std::to_string(device.version));
  return "";
}

std::string unmetNeed(const std::vector<std::string>& needs, const Device& device) {
  for (const std::string& need : needs)
    if (!supports(device, need)) return "it needs " + need + ", which the device lacks";
  return "";
}

bool isPreferred(const Artifact& first, const Artifact& second, const Device& device) {
  if (int order = infoOf(first.kind).loadOrder - infoOf(second.kind).loadOrder) return order < 0;
  return closeness(first, device) > closeness(second, device);
}

}  // namespace oclc::bundle
