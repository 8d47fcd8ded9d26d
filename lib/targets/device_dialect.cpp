#include "targets/device_dialect.hpp"

#include "analysis/llvm_version.hpp"
#include "bundle/vendor.hpp"
#include "targets/amd/dialect.hpp"
#include "targets/nvidia/dialect.hpp"

namespace oclc::targets {
namespace {

/// A processor that is newer than LLVM still has the built-ins of the one before it.
std::optional<amd::TargetId> nearestProcessor(llvm::StringRef targetId) {
  Diagnostics quiet;
  if (std::optional<amd::TargetId> id = amd::parseTargetId(targetId.str(), quiet)) return id;
  auto rank = [](llvm::StringRef name) { return std::pair(name.size(), name); };
  llvm::SmallVector<llvm::StringRef> names;
  llvm::AMDGPU::fillValidArchListAMDGCN(names);
  llvm::StringRef nearest;
  for (llvm::StringRef name : names)
    if (name.take_front(3) == "gfx" && rank(name) <= rank(targetId.split(':').first) &&
        rank(name) > rank(nearest))
      nearest = name;
  return amd::parseTargetId(nearest.str(), quiet);
}

}  // namespace

std::optional<Dialect> vendorDialectOf(const bundle::Device& device, const Options& options) {
  if (bundle::vendorOf(device) == bundle::Vendor::Nvidia) {
    Diagnostics quiet;
    auto architecture = nvidia::parseArchitecture(*parseTargetName("ptx:" + device.architecture), quiet);
    if (architecture) return nvidia::driverDialect(*architecture, options);
  } else if (bundle::isRocm(device)) {
    if (auto id = nearestProcessor(device.architecture)) return amd::rocmDialect(*id, options);
  }
  return std::nullopt;
}

}  // namespace oclc::targets
