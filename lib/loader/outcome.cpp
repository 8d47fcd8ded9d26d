#include "loader/outcome.hpp"

#include "bundle/selection.hpp"
#include "bundle/variants.hpp"

namespace oclc::loader {

Record::Record(oclc_kind kind, const bundle::Artifact& artifact, const Build& build)
    : oclc_attempt{},
      target_(artifact.target),
      variant_(bundle::describe(artifact.variant, artifact.config)),
      profile_(artifact.profile),
      description_((kind == OCLC_KIND_CACHE ? "cache of " : "") + bundle::describe(artifact)),
      reason_(build.reason),
      log_(build.log) {
  static_cast<oclc_attempt&>(*this) = {kind,
                                       target_.c_str(),
                                       variant_.c_str(),
                                       profile_.c_str(),
                                       description_.c_str(),
                                       reason_.c_str(),
                                       log_.c_str(),
                                       build.code};
}

}  // namespace oclc::loader

bool oclc_result::fillCache() const {
  using namespace oclc::loader;
  PendingEntry entry;
  {
    std::lock_guard lock(pendingMutex);
    entry = std::move(pending);
  }
  if (!entry.program) return false;
  try {
    Cache cache(entry.folder, entry.limit);
    CachedBinary binary = binaryOf(entry.program.get(), device);
    if (binary.bytes.view.empty()) throw FolderError("the driver gives no binary");
    cache.store(entry.key, binary);
    return true;
  } catch (const FolderError& error) {
    log(name + ": not cached: " + error.what());
    return false;
  }
}
