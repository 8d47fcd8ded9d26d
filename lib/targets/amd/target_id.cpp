#include "targets/amd/target_id.hpp"

#include <llvm/ADT/StringExtras.h>

#include <map>

#include "analysis/llvm_version.hpp"
#include "bundle/text.hpp"

namespace oclc::targets::amd {
namespace {

namespace gpu = llvm::AMDGPU;

/// Generic processors, such as gfx11-generic, need a newer code object than oclc writes.
bool isPlainProcessor(llvm::StringRef name) { return bundle::startsWith(name, "gfx") && !name.contains('-'); }

}  // namespace

std::vector<std::string> knownProcessors() {
  llvm::SmallVector<llvm::StringRef> names;
  gpu::fillValidArchListAMDGCN(names);
  std::vector<std::string> plain;
  for (llvm::StringRef name : names)
    if (isPlainProcessor(name)) plain.push_back(name.str());
  return plain;
}

std::string TargetId::text() const {
  std::string result = processor;
  for (const std::string& feature : features) result += ":" + feature.substr(1) + feature.front();
  return result;
}

std::optional<TargetId> parseTargetId(const std::string& text, Diagnostics& diagnostics) {
  llvm::SmallVector<llvm::StringRef> parts;
  llvm::StringRef(text).split(parts, ':');
  gpu::GPUKind kind = gpu::parseArchAMDGCN(parts.front());
  if (kind == gpu::GK_NONE || !isPlainProcessor(gpu::getArchNameAMDGCN(kind))) {
    diagnostics
        .fail(Status::BadCommand, "architecture",
              text.empty() ? "the target 'amd' needs an architecture, as in amd:gfx1030"
                           : "unknown AMD architecture '" + parts.front().str() + "'")
        .note("the known ones are " + llvm::join(knownProcessors(), ", ") +
              "; amd:all takes each that the device libraries have");
    return std::nullopt;
  }

  unsigned attributes = gpu::getArchAttrAMDGCN(kind);
  TargetId id{gpu::getArchNameAMDGCN(kind).str()};
  gpu::IsaVersion version = gpu::getIsaVersion(id.processor);
  id.generation = version.Major;
  id.hasImages = version.Major != 9 || version.Minor < 4;
  id.hasWave32 = attributes & gpu::FEATURE_WAVE32;
  id.hasFastDenormals =
      (attributes & gpu::FEATURE_FAST_FMA_F32) && (attributes & gpu::FEATURE_FAST_DENORMAL_F32);
  std::vector<llvm::StringRef> available;
  if (attributes & gpu::FEATURE_SRAMECC) available.emplace_back("sramecc");
  if (attributes & gpu::FEATURE_XNACK) available.emplace_back("xnack");

  std::map<llvm::StringRef, char> signs;
  for (llvm::StringRef part : llvm::drop_begin(parts)) {
    llvm::StringRef name = part.rtrim("+-");
    const char* fault = !llvm::is_contained(available, name)       ? "is no feature of "
                        : name.size() + 1 != part.size()           ? "must end in one + or - for "
                        : !signs.emplace(name, part.back()).second ? "repeats a feature of "
                                                                   : nullptr;
    if (!fault) continue;
    diagnostics.fail(Status::BadCommand, "architecture", "'" + part.str() + "' " + fault + id.processor)
        .note(available.empty() ? id.processor + " has no features to choose"
                                : "its features are " + llvm::join(available, " and ") +
                                      ", as in amd:" + id.processor + ":" + available.back().str() + "-");
    return std::nullopt;
  }
  for (auto [name, sign] : signs) id.features.push_back(sign + name.str());
  return id;
}

}  // namespace oclc::targets::amd
