#include "bundle/tuning.hpp"

#include <algorithm>

#include "bundle/build_options.hpp"
#include "bundle/fit.hpp"

namespace oclc::bundle {
namespace {

/// "gfx90a" for "gfx90a:xnack-".
std::string_view processorOf(std::string_view architecture) {
  return architecture.substr(0, architecture.find(':'));
}

bool isWithinLimits(const LocalSize& local, const Reflection& reflection, const Device& device) {
  uint64_t items = 1;
  if (local.lengths.size() > device.workItemSizes.size()) return false;
  for (size_t dimension = 0; dimension < local.lengths.size(); ++dimension) {
    items *= local.lengths[dimension];
    if (local.lengths[dimension] > device.workItemSizes[dimension] || items > device.workGroupSize)
      return false;
  }
  return std::none_of(reflection.kernels.begin(), reflection.kernels.end(), [&](const Kernel& kernel) {
    return kernel.name == local.kernel &&
           (kernel.localMemory > device.localMemorySize || contradicts(local, kernel));
  });
}

bool canServe(const Tuning& tuning, const Reader& reader, const Device& device) {
  auto serves = [&](const StoredArtifact& stored) {
    if (!isBuiltFor(tuning, stored.summary) || !isUnderstood(stored) ||
        !deviceMisfit(stored.summary, device).empty())
      return false;
    try {
      const Reflection reflection = reader.reflection(stored);
      return std::all_of(tuning.localSizes.begin(), tuning.localSizes.end(),
                         [&](const LocalSize& local) { return isWithinLimits(local, reflection, device); });
    } catch (const ReadError&) {
      return false;  // Another artifact may be whole.
    }
  };
  return std::any_of(reader.artifacts().begin(), reader.artifacts().end(), serves);
}

}  // namespace

bool contradicts(const LocalSize& local, const Kernel& kernel) {
  std::array<uint32_t, 3> lengths{1, 1, 1};
  std::copy_n(local.lengths.begin(), std::min(local.lengths.size(), lengths.size()), lengths.begin());
  return !local.lengths.empty() && kernel.requiredWorkGroupSize[0] != 0 &&
         kernel.requiredWorkGroupSize != lengths;
}

bool isBuiltFor(const Tuning& tuning, const Artifact& artifact) {
  return std::all_of(tuning.variant.begin(), tuning.variant.end(), [&](const Define& define) {
    const Define* built = findDefine(artifact.variant, define.name);
    return built && built->value == define.value;
  });
}

Kinship kinshipOf(const Tuning& tuning, const Device& device) {
  // Two runtimes may give one CPU the same name, but each has its own vendor.
  if (!tuning.device.empty() && tuning.device == device.name &&
      (tuning.vendor.empty() || tuning.vendor == device.vendor))
    return Kinship::Device;
  if (!tuning.architecture.empty() && processorOf(tuning.architecture) == processorOf(device.architecture))
    return Kinship::Architecture;
  // What suits a vendor's CPU says nothing of its GPUs.
  bool isSameType = tuning.type.empty() || tuning.type == device.type;
  return !tuning.vendor.empty() && tuning.vendor == device.vendor && isSameType ? Kinship::Vendor
                                                                                : Kinship::None;
}

const Tuning* chooseTuning(const Reader& reader, const Device& device, const std::vector<Define>& request) {
  auto isNamed = [&](const Define& define) { return findDefine(request, define.name) != nullptr; };
  const Tuning* nearest = nullptr;
  Kinship best = Kinship::None;
  for (const Tuning& tuning : reader.program().tunings) {
    Kinship kinship = kinshipOf(tuning, device);
    if (kinship <= best || std::any_of(tuning.variant.begin(), tuning.variant.end(), isNamed) ||
        !canServe(tuning, reader, device))
      continue;
    nearest = &tuning;
    best = kinship;
  }
  return nearest;
}

const std::string& nameOf(const Tuning& tuning) {
  if (!tuning.device.empty()) return tuning.device;
  return tuning.architecture.empty() ? tuning.vendor : tuning.architecture;
}

std::string describe(const Tuning& tuning) {
  std::string text = describe(tuning.variant);
  for (const auto& [kernel, lengths] : tuning.localSizes) {
    if (lengths.empty()) continue;
    text += (text.empty() ? "" : ", ") + kernel + " in groups of ";
    for (size_t i = 0; i < lengths.size(); ++i) text += (i ? "x" : "") + std::to_string(lengths[i]);
  }
  return text.empty() ? "the driver's local size" : text;
}

std::string describeChoice(const Tuning& tuning, const Device& device) {
  Kinship kinship = kinshipOf(tuning, device);
  if (kinship == Kinship::Device) return "tuned on this device";
  std::string shared = kinship == Kinship::Architecture ? "architecture" : "vendor";
  return tuning.device.empty() ? "tuned for this " + shared
                               : "tuned on '" + tuning.device + "', which has the same " + shared;
}

}  // namespace oclc::bundle
