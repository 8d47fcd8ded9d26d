#include "loader/choice.hpp"

#include "bundle/checksum.hpp"
#include "bundle/fit.hpp"
#include "bundle/text.hpp"
#include "loader/includes.hpp"
#include "loader/spirv.hpp"

namespace oclc::loader {
namespace {

using bundle::ArtifactKind;
using bundle::StoredArtifact;
using Candidates = std::vector<const StoredArtifact*>;

oclc_kind kindOf(const StoredArtifact& stored) {
  return bundle::isUnderstood(stored) ? static_cast<oclc_kind>(stored.summary.kind) : OCLC_KIND_ANY;
}

bool isSource(const StoredArtifact* stored) { return stored->summary.kind == ArtifactKind::Source; }

class Choice {
 public:
  Choice(const Catalog& catalog, const Driver& driver, const bundle::Overrides& overrides,
         const Switches& switches, oclc_result& result)
      : catalog_(catalog),
        driver_(driver),
        overrides_(overrides),
        switches_(switches),
        result_(result),
        configuration_(catalog.program(), overrides),
        prelude_(configuration_.prelude()) {}

  void run() {
    result_.defines = configuration_.defines();
    Candidates candidates = inOrder();
    auto compiled = std::find_if(candidates.begin(), candidates.end(), [](const StoredArtifact* stored) {
      return !bundle::isMachineCode(stored->summary.kind);
    });
    if (buildFirst(fitting({candidates.begin(), compiled}))) return;
    Candidates rest = fitting({compiled, candidates.end()});
    if (readCache(rest) || buildFirst(rest)) return;
    fail();
  }

 private:
  bool isForced() const { return *switches_.force != OCLC_KIND_ANY && *switches_.force != OCLC_KIND_CACHE; }

  /// Other variants are no candidates, except as source where the nearest has none.
  Candidates inOrder() {
    Candidates candidates;
    for (const StoredArtifact& stored : catalog_.artifacts())
      if (configuration_.isNearestVariant(stored.summary)) candidates.push_back(&stored);
    if (std::none_of(candidates.begin(), candidates.end(), isSource))
      for (const StoredArtifact& stored : catalog_.artifacts())
        if (isSource(&stored)) candidates.push_back(&stored);
    Candidates ordered;
    auto isPreferred = [&](const StoredArtifact* first, const StoredArtifact* second) {
      return bundle::isPreferred(first->summary, second->summary, driver_.device());
    };
    for (const StoredArtifact* stored : candidates)
      if (!isForced() || kindOf(*stored) == *switches_.force)
        ordered.insert(std::upper_bound(ordered.begin(), ordered.end(), stored, isPreferred), stored);
    return ordered;
  }

  std::string misfit(const StoredArtifact& stored) const {
    const bundle::Artifact& artifact = stored.summary;
    if (!bundle::isUnderstood(stored)) return "it needs a later release of oclc's loader";
    if (std::string reason = bundle::deviceMisfit(artifact, driver_.device()); !reason.empty()) return reason;
    if (isSource(&stored)) {
      const std::vector<StoredArtifact>& all = catalog_.artifacts();
      if (!*switches_.fallback && !isForced() &&
          std::any_of(all.begin(), all.end(), [](const StoredArtifact& other) { return !isSource(&other); }))
        return "falling back is forbidden";
      return configuration_.misfit(artifact, {});
    }
    if (catalog_.isBare())
      return prelude_.empty() ? ""
                              : "a bare artifact does not tell its defines, so it takes none from a request, "
                                "nor a preamble";
    if (std::string reason = configuration_.misfit(artifact, catalog_.identifiers(stored)); !reason.empty())
      return reason;
    return artifact.kind == ArtifactKind::DeviceBinary
               ? ""
               : bundle::unmetNeed(catalog_.reflection(stored), driver_.device());
  }

  /// Where several profiles gave the same code, it is tried once.
  Candidates fitting(const Candidates& candidates) {
    Candidates fits;
    for (const StoredArtifact* stored : candidates) {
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

  std::string options(const StoredArtifact& stored) const {
    return driver_.buildOptions(stored.summary.kind, configuration_.options());
  }

  /// Why no binary of it may be cached, or null.
  const char* uncacheable(const StoredArtifact& stored) const {
    if (*switches_.cache == OCLC_CACHE_OFF) return "the cache is off";
    if (switches_.cacheFolder->empty()) return "there is no folder for the cache";
    if (!isSource(&stored)) return nullptr;
    if (bundle::contains(configuration_.options(), "-cl-kernel-arg-info"))
      return "a binary would lose what -cl-kernel-arg-info keeps";
    std::string unused;
    if (mayReadFiles(prelude_) || mayReadFiles(overrides_.options) ||
        (catalog_.isBare() && mayReadFiles(catalog_.code(stored, unused))))
      return "the source has an #include, whose file may change";
    return nullptr;
  }

  /// Stands for all that the driver is given, so a define that costs an artifact nothing shares its entry.
  std::string key(const StoredArtifact& stored) const {
    using bundle::hex;
    std::string text = "oclc 1\n" + driver_.identity() + hex(kindOf(stored)) + " " +
                       hex(stored.code.checksum) + " " + hex(stored.code.size) + "\n";
    if (isSource(&stored)) text += hex(bundle::checksum(prelude_)) + " " + hex(prelude_.size());
    if (stored.summary.kind == ArtifactKind::Spirv)
      for (const auto& [id, bits] : configuration_.specValues()) text += hex(id) + "=" + hex(bits) + " ";
    return text + "\n" + options(stored);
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
        if (std::optional<CachedBinary> binary = miss ? std::nullopt : cache_->find(key(*stored))) {
          Build build = driver_.build(ArtifactKind::DeviceBinary, binary->bytes, options(*stored),
                                      bundle::split(binary->kernelNames, ";"));
          if (conclude(OCLC_KIND_CACHE, *stored, std::move(build))) return true;
          cache_->forget(key(*stored));
        } else if (*switches_.force == OCLC_KIND_CACHE) {
          passOver(OCLC_KIND_CACHE, *stored, {nullptr, miss ? miss : "there is no entry"});
        }
      } catch (const FolderError& error) {
        passOver(OCLC_KIND_CACHE, *stored, {nullptr, error.what()});
      }
    }
    return false;
  }

  Build build(const StoredArtifact& stored) const {
    std::string buffer;
    std::string_view code = catalog_.code(stored, buffer);
    ArtifactKind kind = stored.summary.kind;
    // Defines and device macros decide which kernels source has, so none is asked of it.
    if (kind == ArtifactKind::Source)
      return driver_.build(kind,
                           (prelude_.empty() ? "" : prelude_ + "#line 1 \"<source>\"\n").append(code) + "\n",
                           options(stored), {});
    std::vector<std::string> kernels;
    for (bundle::Kernel& kernel : catalog_.reflection(stored).kernels)
      kernels.push_back(std::move(kernel.name));
    std::optional<SpirvModule> module;
    if (kind == ArtifactKind::Spirv) {
      module.emplace(code).specialize(configuration_.specValues());
      code = module->bytes();
    }
    Build build = driver_.build(kind, code, options(stored), kernels);
    if (build.program && catalog_.isBare() && kernelNames(build.program.get()).empty())
      return {nullptr, "the driver reported success, but the program has no kernel", build.log};
    return build;
  }

  bool buildFirst(const Candidates& candidates) {
    if (*switches_.force == OCLC_KIND_CACHE) return false;
    for (const StoredArtifact* stored : candidates) {
      if (failedKind_ && failedKind_ != stored->summary.kind) {
        passOver(kindOf(*stored), *stored, {nullptr, "falling back is forbidden"});
        continue;
      }
      try {
        if (conclude(kindOf(*stored), *stored, build(*stored))) {
          if (!bundle::isMachineCode(stored->summary.kind)) writeCache(*stored);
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
    clRetainProgram(result_.program.get());
    result_.pending = {ProgramHandle(result_.program.get()), key(stored), *switches_.cacheFolder,
                       *switches_.cacheLimit};
    if (*switches_.cache == OCLC_CACHE_ON) result_.fillCache();
  }

  /// Source is built with the request's values, whichever variant it came with.
  bundle::Artifact asRequested(const StoredArtifact& stored) const {
    bundle::Artifact artifact = stored.summary;
    for (bundle::Define& define : artifact.variant)
      if (const bundle::Define* wanted = bundle::findDefine(configuration_.defines(), define.name);
          wanted && isSource(&stored))
        define = *wanted;
    return artifact;
  }

  bool conclude(oclc_kind kind, const StoredArtifact& stored, Build build) {
    if (!build.program) {
      passOver(kind, stored, build);
      return false;
    }
    result_.program = std::move(build.program);
    const Record& origin = result_.origin.emplace(kind, asRequested(stored), build);
    result_.log(result_.name + ": loaded " + origin.description + " on '" + driver_.device().name + "'");
    return true;
  }

  void passOver(oclc_kind kind, const StoredArtifact& stored, const Build& build) {
    const Record& record = result_.attempts.emplace_back(kind, asRequested(stored), build);
    result_.log(result_.name + ": passed over " + record.description + ": " + record.reason +
                (build.log.empty() ? "" : "\n" + build.log));
  }

  void passOverUnreadable(const StoredArtifact& stored, const bundle::ReadError& error) {
    passOver(kindOf(stored), stored, {nullptr, error.what()});
    if (failure_ == OCLC_NOTHING_FITS) failure_ = OCLC_UNREADABLE;
  }

  void fail() {
    result_.status = failure_;
    std::string& message = result_.message =
        "cannot load " + result_.name + " on '" + driver_.device().name + "'";
    if (*switches_.force != OCLC_KIND_ANY)
      message = message + " with '" + kindName(*switches_.force) + "' forced";
    message += result_.attempts.empty() ? ": there is no artifact to try" : ":";
    for (const Record& record : result_.attempts) {
      message = message + "\n  " + record.description + ": " + record.reason;
      for (const std::string& line : bundle::split(record.build_log, "\n")) message += "\n    " + line;
    }
  }

  const Catalog& catalog_;
  const Driver& driver_;
  const bundle::Overrides& overrides_;
  const Switches& switches_;
  oclc_result& result_;
  const bundle::Configuration configuration_;
  const std::string prelude_;
  std::optional<Cache> cache_;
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
