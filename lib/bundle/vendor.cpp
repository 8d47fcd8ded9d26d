#include "bundle/vendor.hpp"

#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

struct VendorPrefix {
  std::string_view prefix;
  Vendor vendor;
};

constexpr VendorPrefix platformPrefixes[] = {{"NVIDIA", Vendor::Nvidia},
                                             {"AMD", Vendor::Amd},
                                             {"Intel", Vendor::Intel},
                                             {"QUALCOMM", Vendor::Qualcomm},
                                             {"ARM", Vendor::Arm}};

constexpr VendorPrefix optionPrefixes[] = {{"-cl-nv-", Vendor::Nvidia},     {"-O", Vendor::Amd},
                                           {"-cl-intel-", Vendor::Intel},   {"-qcom-", Vendor::Qualcomm},
                                           {"-cl-qcom-", Vendor::Qualcomm}, {"-cl-arm-", Vendor::Arm}};

}  // namespace

Vendor vendorOf(const Device& device) {
  for (auto [prefix, vendor] : platformPrefixes)
    if (device.type == "gpu" && startsWith(device.platform, prefix)) return vendor;
  return Vendor::None;
}

Vendor vendorOf(ArtifactKind kind) {
  if (kind == ArtifactKind::Ptx || kind == ArtifactKind::Cubin) return Vendor::Nvidia;
  if (kind == ArtifactKind::AmdCodeObject) return Vendor::Amd;
  return kind == ArtifactKind::IntelZebin ? Vendor::Intel : Vendor::None;
}

Vendor vendorOfOption(std::string_view option) {
  for (auto [prefix, vendor] : optionPrefixes)
    if (startsWith(option, prefix)) return vendor;
  return Vendor::None;
}

bool isForeignOption(std::string_view option, Vendor vendor) {
  return vendorOfOption(option) != Vendor::None && vendorOfOption(option) != vendor;
}

}  // namespace oclc::bundle
