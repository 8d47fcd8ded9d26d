#include "loader/recipe.hpp"

#include "bundle/checksum.hpp"
#include "bundle/fit.hpp"
#include "bundle/text.hpp"
#include "loader/includes.hpp"
#include "loader/spirv.hpp"

namespace oclc::loader {

using bundle::ArtifactKind;
using bundle::StoredArtifact;

std::vector<const StoredArtifact*> Recipes::candidates() const {
  const std::vector<StoredArtifact>& all = catalog_.artifacts();
  auto isNearest = [&](const StoredArtifact& stored) {
    return configuration_.isNearestVariant(stored.summary);
  };
  bool hasNearestSource = std::any_of(all.begin(), all.end(), [&](const StoredArtifact& stored) {
    return isSource(stored) && isNearest(stored);
  });
  auto isPreferred = [&](const StoredArtifact* first, const StoredArtifact* second) {
    return bundle::isPreferred(first->summary, second->summary, driver_.device());
  };
  std::vector<const StoredArtifact*> ordered;
  for (const StoredArtifact& stored : all)
    if (isNearest(stored) || (isSource(stored) && !hasNearestSource))
      ordered.insert(std::upper_bound(ordered.begin(), ordered.end(), &stored, isPreferred), &stored);
  return ordered;
}

std::string Recipes::misfit(const StoredArtifact& stored) const {
  const bundle::Artifact& artifact = stored.summary;
  if (!bundle::isUnderstood(stored)) return "it needs a later release of oclc's loader";
  if (std::string reason = bundle::deviceMisfit(artifact, driver_.device()); !reason.empty()) return reason;
  if (isSource(stored)) return configuration_.misfit(artifact, {});
  if (catalog_.isBare())
    return prelude_.empty() ? ""
                            : "a bare artifact does not tell its defines, so it takes none, nor a preamble";
  if (std::string reason = configuration_.misfit(artifact, catalog_.identifiers(stored)); !reason.empty())
    return reason;
  if (artifact.kind == ArtifactKind::DeviceBinary) return "";
  return bundle::unmetNeed(catalog_.needs(stored), driver_.device());
}

bundle::Artifact Recipes::asRequested(const StoredArtifact& stored) const {
  bundle::Artifact artifact = stored.summary;
  if (!isSource(stored)) return artifact;
  for (bundle::Define& define : artifact.variant)
    if (const bundle::Define* wanted = bundle::findDefine(defines(), define.name)) define = *wanted;
  return artifact;
}

std::string Recipes::options(const StoredArtifact& stored) const {
  return driver_.buildOptions(stored.summary.kind, configuration_.options());
}

Build Recipes::build(const StoredArtifact& stored) const {
  std::string buffer;
  std::string_view code = catalog_.code(stored, buffer);
  ArtifactKind kind = stored.summary.kind;
  if (kind == ArtifactKind::Source) {
    std::string text = prelude_.empty() ? "" : prelude_ + "#line 1 \"<source>\"\n";
    // Defines and device macros decide which kernels source has, so none is asked of it.
    return driver_.build(kind, text.append(code).append("\n"), options(stored), {});
  }
  std::vector<std::string> kernels;
  for (bundle::Kernel& kernel : catalog_.reflection(stored).kernels)
    kernels.push_back(std::move(kernel.name));
  std::optional<SpirvModule> module;
  if (kind == ArtifactKind::Spirv) {
    module.emplace(code).specialize(configuration_.specValues());
    if (!driver_.takesExtendedDebugInfo()) module->removeExtendedDebugInfo();
    code = module->bytes();
  }
  Build build = driver_.build(kind, std::string(code), options(stored), kernels);
  if (build.program && catalog_.isBare() && kernelNames(build.program.get()).empty())
    return {nullptr, "the driver reported success, but the program has no kernel", build.log};
  return build;
}

Build Recipes::buildCached(const CachedBinary& binary) const {
  return driver_.build(ArtifactKind::DeviceBinary, binary.bytes.view,
                       driver_.buildOptions(ArtifactKind::DeviceBinary, configuration_.options()),
                       bundle::split(binary.kernelNames, ";"));
}

bool Recipes::wantsArgumentNames() const {
  return bundle::contains(configuration_.options(), "-cl-kernel-arg-info");
}

bool Recipes::losesArgumentNames(const StoredArtifact& stored, const Build& build) const {
  return wantsArgumentNames() && !isSource(stored) &&
         !namesArguments(build.program.get(), catalog_.reflection(stored).kernels);
}

const char* Recipes::uncacheable(const StoredArtifact& stored) const {
  if (wantsArgumentNames()) return "a binary would lose what -cl-kernel-arg-info keeps";
  if (!isSource(stored)) return nullptr;
  std::string unused;
  if (mayReadFiles(prelude_) || mayReadFiles(overrides_.options) ||
      (catalog_.isBare() && mayReadFiles(catalog_.code(stored, unused))))
    return "the source has an #include, whose file may change";
  return nullptr;
}

std::string Recipes::key(const StoredArtifact& stored) const {
  std::string text = "oclc 1\n" + driver_.identity();
  auto add = [&](uint64_t first, uint64_t second) {
    text += bundle::hex(first) + " " + bundle::hex(second) + "\n";
  };
  add(static_cast<uint64_t>(stored.summary.kind), stored.code.encoding);
  add(stored.code.checksum, stored.code.size);
  if (isSource(stored)) add(bundle::checksum(prelude_), prelude_.size());
  if (stored.summary.kind == ArtifactKind::Spirv)
    for (const auto& [id, bits] : configuration_.specValues()) add(id, bits);
  return text + options(stored);
}

}  // namespace oclc::loader
