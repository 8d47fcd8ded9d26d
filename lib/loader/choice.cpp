#include "loader/choice.hpp"

#include "bundle/artifact_kinds.hpp"
#include "bundle/fit.hpp"
#include "bundle/supplied.hpp"
#include "bundle/text.hpp"
#include "bundle/tuning.hpp"
#include "loader/recipe.hpp"

namespace oclc::loader {
namespace {

using bundle::ArtifactKind;
using bundle::isSource;
using bundle::StoredArtifact;
using Candidates = std::vector<const StoredArtifact*>;

oclc_kind kindOf(const StoredArtifact& stored) {
  return bundle::isUnderstood(stored) ? static_cast<oclc_kind>(stored.summary.kind) : OCLC_KIND_ANY;
}

class Choice {
 public:
  Choice(const Catalog& catalog, const Driver& driver, const bundle::Overrides& overrides,
         const Switches& switches, oclc_result& result)
      : recipes_(catalog, driver, overrides),
        deviceName_(driver.device().name),
        switches_(switches),
        result_(result),
        isAllSource_(std::all_of(catalog.artifacts().begin(), catalog.artifacts().end(), isSource)) {}

  void run() {
    if (const bundle::Tuning* tuning = recipes_.tuning()) {
      result_.localSizes = tuning->localSizes;
      result_.log(result_.name + ": takes the tuning for '" + nameOf(*tuning) + "': " + describe(*tuning));
    }
    Candidates candidates = recipes_.candidates();
    // A load that fails still tells its macros.
    if (!candidates.empty()) result_.defines = recipes_.configurationFor(*candidates.back()).defines();
    mayUseSource_ = !isForced() && *switches_.fallback && !candidates.empty() && isSource(*candidates.back());
    auto compiled = std::find_if(candidates.begin(), candidates.end(), [](const StoredArtifact* stored) {
      return !bundle::infoOf(stored->summary.kind).isMachineCode;
    });
    if (buildFirst(fitting({candidates.begin(), compiled}))) return;
    Candidates rest = fitting({compiled, candidates.end()});
    if (readCache(rest) || buildFirst(rest)) return;
    fail();
  }

 private:
  bool isForced() const { return *switches_.force != OCLC_KIND_ANY && *switches_.force != OCLC_KIND_CACHE; }

  std::string misfit(const StoredArtifact& stored) const {
    if (isSource(stored) && !isAllSource_ && !*switches_.fallback && !isForced())
      return "falling back is forbidden";
    return recipes_.misfit(stored);
  }

  /// Where several profiles gave the same code, it is tried once.
  Candidates fitting(const Candidates& candidates) {
    Candidates fits;
    for (const StoredArtifact* stored : candidates) {
      if (isForced() && kindOf(*stored) != *switches_.force) continue;
      auto isSame = [&](const StoredArtifact* other) {
        return other->summary.kind == stored->summary.kind && other->code.checksum == stored->code.checksum;
      };
      if (std::any_of(fits.begin(), fits.end(), isSame)) continue;
      try {
        if (std::string reason = misfit(*stored); reason.empty())
          fits.push_back(stored);
        else
          passOver(kindOf(*stored), *stored, {nullptr, reason});
      } catch (const bundle::ReadError& error) {
        passOverUnreadable(*stored, error);
      }
    }
    return fits;
  }

  /// Why no binary of it may be cached, or null.
  const char* uncacheable(const StoredArtifact& stored) const {
    if (*switches_.cache == OCLC_CACHE_OFF) return "the cache is off";
    if (switches_.cacheFolder->empty()) return "there is no folder for the cache";
    return recipes_.uncacheable(stored);
  }

  bool openCache(const StoredArtifact& stored) {
    if (cache_ || isCacheRefused_) return cache_.has_value();
    try {
      cache_.emplace(*switches_.cacheFolder, *switches_.cacheLimit);
    } catch (const FolderError& error) {
      isCacheRefused_ = true;
      passOver(OCLC_KIND_CACHE, stored, {nullptr, error.what()});
    }
    return cache_.has_value();
  }

  bool readCache(const Candidates& candidates) {
    if (isForced() || failedKind_) return false;
    for (const StoredArtifact* stored : candidates) {
      const char* miss = uncacheable(*stored);
      if (!miss && !openCache(*stored)) return false;
      try {
        if (std::optional<CachedBinary> binary = miss ? std::nullopt : cache_->find(recipes_.key(*stored))) {
          if (conclude(OCLC_KIND_CACHE, *stored, recipes_.buildCached(*stored, *binary))) return true;
          cache_->forget(recipes_.key(*stored));
        } else if (*switches_.force == OCLC_KIND_CACHE) {
          passOver(OCLC_KIND_CACHE, *stored, {nullptr, miss ? miss : "there is no entry"});
        }
      } catch (const FolderError& error) {
        passOver(OCLC_KIND_CACHE, *stored, {nullptr, error.what()});
      }
    }
    return false;
  }

  bool buildFirst(const Candidates& candidates) {
    if (*switches_.force == OCLC_KIND_CACHE) return false;
    for (const StoredArtifact* stored : candidates) {
      if (failedKind_ && failedKind_ != stored->summary.kind) {
        passOver(kindOf(*stored), *stored, {nullptr, "falling back is forbidden"});
        continue;
      }
      try {
        Build build = recipes_.build(*stored);
        // Without source, a program that lacks the names is better than none.
        if (build.program && mayUseSource_ && recipes_.losesArgumentNames(*stored, build))
          build = {nullptr, "the driver does not give it the names that -cl-kernel-arg-info asks for"};
        if (conclude(kindOf(*stored), *stored, std::move(build))) {
          if (!bundle::infoOf(stored->summary.kind).isMachineCode) writeCache(*stored);
          return true;
        }
        failure_ = OCLC_DRIVER_FAILED;
      } catch (const bundle::ReadError& error) {
        passOverUnreadable(*stored, error);
      }
      if (!*switches_.fallback) failedKind_ = stored->summary.kind;
    }
    return false;
  }

  void writeCache(const StoredArtifact& stored) {
    if (const char* reason = uncacheable(stored))
      return result_.log(result_.name + ": not cached: " + reason);
    if (isCacheRefused_) return;
    openCl().clRetainProgram(result_.program.get());
    result_.pending = {ProgramHandle(result_.program.get()), recipes_.key(stored), *switches_.cacheFolder,
                       *switches_.cacheLimit};
    if (*switches_.cache == OCLC_CACHE_ON) result_.fillCache();
  }

  bool conclude(oclc_kind kind, const StoredArtifact& stored, Build build) {
    if (!build.program) {
      passOver(kind, stored, build);
      return false;
    }
    result_.program = std::move(build.program);
    result_.artifact = &stored;
    result_.supplied = bundle::propertyOf(stored.summary, bundle::properties::supplied);
    result_.subGroupSize =
        bundle::leadingNumber(bundle::propertyOf(stored.summary, bundle::properties::subGroupSize));
    result_.defines = recipes_.configurationFor(stored).defines();
    const Record& origin = result_.origin.emplace(kind, recipes_.asRequested(stored), build);
    result_.log(result_.name + ": loaded " + origin.description + " on '" + deviceName_ + "'");
    return true;
  }

  void passOver(oclc_kind kind, const StoredArtifact& stored, const Build& build) {
    const Record& record = result_.attempts.emplace_back(kind, recipes_.asRequested(stored), build);
    result_.log(result_.name + ": passed over " + record.description + ": " + record.reason +
                (build.log.empty() ? "" : "\n" + build.log));
  }

  void passOverUnreadable(const StoredArtifact& stored, const bundle::ReadError& error) {
    passOver(kindOf(stored), stored, {nullptr, error.what()});
    if (failure_ == OCLC_NOTHING_FITS) failure_ = OCLC_UNREADABLE;
  }

  void fail() {
    result_.status = failure_;
    std::string& message = result_.message = "cannot load " + result_.name + " on '" + deviceName_ + "'";
    if (*switches_.force != OCLC_KIND_ANY)
      message = message + " with '" + kindName(*switches_.force) + "' forced";
    message += result_.attempts.empty() ? ": there is no artifact to try" : ":";
    for (const Record& record : result_.attempts) {
      message = message + "\n  " + record.description + ": " + record.reason;
      for (const std::string& line : bundle::split(record.build_log, "\n")) message += "\n    " + line;
    }
  }

  const Recipes recipes_;
  const std::string& deviceName_;
  const Switches& switches_;
  oclc_result& result_;
  const bool isAllSource_;
  std::optional<Cache> cache_;
  bool mayUseSource_ = false;
  bool isCacheRefused_ = false;
  std::optional<ArtifactKind> failedKind_;  ///< Set only where falling back is forbidden.
  oclc_status failure_ = OCLC_NOTHING_FITS;
};

}  // namespace

void choose(const Catalog& catalog, const Driver& driver, const bundle::Overrides& overrides,
            const Switches& switches, oclc_result& result) {
  Choice(catalog, driver, overrides, switches, result).run();
}

}  // namespace oclc::loader
