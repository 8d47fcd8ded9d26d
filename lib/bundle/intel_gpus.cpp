#include "bundle/intel_gpus.hpp"

#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

/// A GPU whose drivers up to 2023 report no IP version of ocloc's kind.
struct OlderGpu {
  const char* name;
  /// Those drivers compare only the product's family, which may have several. The first is the name's own.
  const char* ipVersions;
  const char* deviceIds;  ///< How they begin.
};

/// From devices_base.inl and the device_ids_configs headers of Intel's compute-runtime 22.43.
constexpr OlderGpu olderGpus[] = {
    {"bdw", "8.0.0", "16"},
    {"skl", "9.0.9", "19"},
    {"kbl", "9.1.9 9.6.0", "59 87c0"},
    {"cfl", "9.2.9 9.5.0 9.7.0", "3e 9b 87ca"},
    {"apl", "9.3.0", "0a84 1a8 5a8"},
    {"glk", "9.4.0", "318"},
    {"icllp", "11.0.0", "8a ff05"},
    {"lkf", "11.1.0", "9840"},
    {"ehl", "11.2.0", "45 4e"},
    {"tgllp", "12.0.0", "9a ff20"},
    {"rkl", "12.1.0", "4c"},
    {"adl-s", "12.2.0", "468 469 a78"},
    {"adl-p", "12.3.0", "462 46a 46b 46c a72 a7a"},
    {"adl-n", "12.4.0", "46d"},
    {"dg1", "12.10.0", "490"},
    {"acm-g10", "12.55.8", "4f80 4f81 4f82 4f83 4f84 5690 5691 5692 56a0 56a1 56a2 56c0"},
    {"acm-g11", "12.56.5", "4f87 4f88 5693 5694 5695 56a5 56a6 56b0 56b1 56c1"},
    {"acm-g12", "12.57.0", "4f85 4f86 5696 5697 56a3 56a4 56b2 56b3"},
    {"pvc", "12.60.7", "0bd"},
};

/// A zebin's IP version, and the other GPUs that take it: compatibilityMapping of compute-runtime 26.31.
constexpr std::pair<std::string_view, const char*> compatibleGpus[] = {
    {"12.55.8", "12.56.5 12.57.0"},     {"12.70.4", "12.71.4"},
    {"20.1.0", "20.2.0 20.4.4"},        {"20.1.1", "20.1.0 20.2.0 20.4.4"},
    {"20.1.4", "20.1.0 20.2.0 20.4.4"}, {"30.0.4", "30.1.0 30.3.1 30.4.4 30.5.4"},
};

/// "12.55" for "12.55.8": the last number counts revisions of one design.
std::string_view designOf(std::string_view ipVersion) { return ipVersion.substr(0, ipVersion.rfind('.')); }

IntelFit fitOfVersions(std::string_view built, std::string_view offered) {
  if (built == offered) return IntelFit::Exact;
  for (const auto& [version, others] : compatibleGpus)
    if (version == built && contains(split(others, " "), offered)) return IntelFit::Compatible;
  return designOf(built) == designOf(offered) ? IntelFit::Revision : IntelFit::None;
}

}  // namespace

std::string intelArchitecture(uint32_t ipVersion, uint32_t deviceId) {
  using std::to_string;
  // Older drivers answer in the low 22 bits, with one number for several GPUs.
  if (ipVersion >> 22 != 0)
    return to_string(ipVersion >> 22) + "." + to_string(ipVersion >> 14 & 0xff) + "." +
           to_string(ipVersion & 0x3f);
  std::string id;
  for (int shift = 12; shift >= 0; shift -= 4) id += "0123456789abcdef"[deviceId >> shift & 0xf];
  for (const OlderGpu& gpu : olderGpus)
    for (const std::string& start : split(gpu.deviceIds, " "))
      if (startsWith(id, start)) return gpu.name;
  return "";
}

IntelFit intelFit(std::string_view ipVersion, std::string_view architecture) {
  if (leadingNumber(ipVersion) == 0) return IntelFit::Unknown;
  if (leadingNumber(architecture) != 0) return fitOfVersions(ipVersion, architecture);
  for (const OlderGpu& gpu : olderGpus) {
    if (architecture != gpu.name) continue;
    std::vector<std::string> versions = split(gpu.ipVersions, " ");
    IntelFit fit = fitOfVersions(ipVersion, versions.front());
    return fit == IntelFit::None && contains(versions, ipVersion) ? IntelFit::Compatible : fit;
  }
  return IntelFit::Unknown;
}

}  // namespace oclc::bundle
