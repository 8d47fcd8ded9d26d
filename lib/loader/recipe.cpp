#include "loader/recipe.hpp"

#include "bundle/build_options.hpp"
#include "bundle/checksum.hpp"
#include "bundle/fit.hpp"
#include "bundle/text.hpp"
#include "loader/includes.hpp"
#include "loader/spirv.hpp"

namespace oclc::loader {

using bundle::ArtifactKind;
using bundle::Configuration;
using bundle::StoredArtifact;

namespace {

bool wantsArgumentNames(const Configuration& wanted) {
  return bundle::contains(wanted.options(), "-cl-kernel-arg-info");
}

constexpr const char* relaxedMath = "-cl-fast-relaxed-math";

/// The two options that it includes allow nearly as much.
std::vector<std::string> withoutRelaxedMath(std::vector<std::string> options) {
  options.erase(std::remove(options.begin(), options.end(), relaxedMath), options.end());
  for (const char* included : {"-cl-unsafe-math-optimizations", "-cl-finite-math-only"})
    bundle::put(options, included);
  return options;
}

}  // namespace

Recipes::Recipes(const Catalog& catalog, const Driver& driver, const bundle::Overrides& overrides)
    : catalog_(catalog), driver_(driver), overrides_(overrides) {
  if (!catalog.isBare()) selection_.emplace(catalog.reader(), driver.device(), overrides);
}

std::vector<const StoredArtifact*> Recipes::candidates() const {
  return selection_ ? selection_->candidates() : std::vector{catalog_.artifacts().data()};
}

std::string Recipes::misfit(const StoredArtifact& stored) const {
  if (selection_) return selection_->misfit(stored);
  if (std::string reason = bundle::deviceMisfit(stored.summary, driver_.device()); !reason.empty())
    return reason;
  return isSource(stored) || configurationFor(stored).prelude().empty()
             ? ""
             : "a bare artifact does not tell its defines, so it takes none, nor a preamble";
}

Configuration Recipes::configurationFor(const StoredArtifact& stored) const {
  return selection_ ? selection_->configurationFor(stored.summary)
                    : Configuration(catalog_.program(), driver_.device(), {}, overrides_);
}

bundle::Artifact Recipes::asRequested(const StoredArtifact& stored) const {
  return selection_ ? selection_->asRequested(stored) : stored.summary;
}

Build Recipes::build(const StoredArtifact& stored) const {
  std::string buffer;
  std::string_view code = catalog_.code(stored, buffer);
  ArtifactKind kind = stored.summary.kind;
  const Configuration wanted = configurationFor(stored);
  std::string options = driver_.buildOptions(kind, wanted.options());
  if (kind == ArtifactKind::Source) {
    std::string text = wanted.prelude();
    if (!text.empty()) text += "#line 1 \"<source>\"\n";
    // Defines and device macros decide which kernels source has, so none is asked of it.
    return driver_.build(kind, text.append(code).append("\n"), options, {});
  }
  bundle::Reflection reflection = catalog_.reflection(stored);
  std::vector<std::string> kernels;
  kernels.reserve(reflection.kernels.size());
  for (bundle::Kernel& kernel : reflection.kernels) kernels.push_back(std::move(kernel.name));
  std::optional<SpirvModule> module;
  if (kind == ArtifactKind::Spirv) {
    module.emplace(code).specialize(wanted.specValues());
    if (!driver_.takesExtendedDebugInfo()) module->removeExtendedDebugInfo();
    code = module->bytes();
  }
  Build build = driver_.build(kind, std::string(code), options, kernels);
  // With this option, Intel's CPU runtime asks for relaxed functions of halves, which it does not have.
  if (!build.program && kind == ArtifactKind::Spirv && bundle::contains(wanted.options(), relaxedMath) &&
      bundle::contains(reflection.extensions, "cl_khr_fp16"))
    build = driver_.build(kind, std::string(code),
                          driver_.buildOptions(kind, withoutRelaxedMath(wanted.options())), kernels);
  if (build.program && catalog_.isBare() && kernelNames(build.program.get()).empty())
    return {nullptr, "the driver reported success, but the program has no kernel", build.log};
  return build;
}

Build Recipes::buildCached(const StoredArtifact& stored, const CachedBinary& binary) const {
  return driver_.build(ArtifactKind::DeviceBinary, binary.bytes.view,
                       driver_.buildOptions(ArtifactKind::DeviceBinary, configurationFor(stored).options()),
                       bundle::split(binary.kernelNames, ";"));
}

bool Recipes::losesArgumentNames(const StoredArtifact& stored, const Build& build) const {
  return !isSource(stored) && wantsArgumentNames(configurationFor(stored)) &&
         !namesArguments(build.program.get(), catalog_.reflection(stored).kernels);
}

const char* Recipes::uncacheable(const StoredArtifact& stored) const {
  const Configuration wanted = configurationFor(stored);
  if (wantsArgumentNames(wanted)) return "a binary would lose what -cl-kernel-arg-info keeps";
  if (!isSource(stored)) return nullptr;
  std::string unused;
  if (mayReadFiles(wanted.prelude()) || mayReadFiles(overrides_.options) ||
      (catalog_.isBare() && mayReadFiles(catalog_.code(stored, unused))))
    return "the source has an #include, whose file may change";
  return nullptr;
}

std::string Recipes::key(const StoredArtifact& stored) const {
  const Configuration wanted = configurationFor(stored);
  std::string text = "oclc 1\n" + driver_.identity();
  auto add = [&](uint64_t first, uint64_t second) {
    text += bundle::hex(first) + " " + bundle::hex(second) + "\n";
  };
  add(static_cast<uint64_t>(stored.summary.kind), stored.code.encoding);
  add(stored.code.checksum, stored.code.size);
  if (std::string prelude = wanted.prelude(); isSource(stored))
    add(bundle::checksum(prelude), prelude.size());
  if (stored.summary.kind == ArtifactKind::Spirv)
    for (const auto& [id, bits] : wanted.specValues()) add(id, bits);
  // What may be cached includes no file, so the folders for includes do not count.
  std::vector<std::string> options;
  for (const std::string& option : wanted.options())
    if (!bundle::startsWith(option, "-I")) options.push_back(option);
  return text + driver_.buildOptions(stored.summary.kind, options);
}

}  // namespace oclc::loader
