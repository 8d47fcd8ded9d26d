#include "bundle/selection.hpp"

#include <algorithm>
#include <map>

#include "bundle/build_options.hpp"
#include "bundle/fit.hpp"
#include "bundle/supplied.hpp"
#include "bundle/target_rules.hpp"
#include "bundle/text.hpp"
#include "bundle/tuning.hpp"
#include "bundle/variants.hpp"
#include "bundle/vendor.hpp"

namespace oclc::bundle {
namespace {

/// The device's own targets, and of each kind the bundle's that serves it best: "ptx:sm_70" on a later GPU.
std::vector<std::string> targetsServing(const Device& device, const Reader& reader) {
  std::map<ArtifactKind, const Artifact*> best;
  for (const StoredArtifact& stored : reader.artifacts()) {
    const Artifact& artifact = stored.summary;
    if (artifact.architecture.empty() || !formatMisfit(artifact, device).empty()) continue;
    const Artifact*& known = best[artifact.kind];
    if (!known || isPreferred(artifact, *known, device)) known = &artifact;
  }
  std::vector<std::string> targets = targetsOf(device);
  for (const auto& [kind, artifact] : best) targets.push_back(artifact->target);
  return targets;
}

/// Source would take the other branch of a test for what the vendor's artifacts supply.
std::string otherMeaningOfSource(const Reader& reader, const Device& device) {
  for (const StoredArtifact& stored : reader.artifacts()) {
    if (vendorOf(stored.summary.kind) != vendorOf(device)) continue;
    for (const std::string& name : split(propertyOf(stored.summary, properties::suppliedAndTested), " "))
      if (!definesMacro(device, name))
        return "it tests " + name + ", which '" + stored.summary.target + "' supplies and the driver lacks";
  }
  return "";
}

}  // namespace

Selection::Selection(const Reader& reader, const Device& device, const Overrides& overrides)
    : reader_(reader),
      device_(device),
      tuning_(chooseTuning(reader, device, overrides.defines)),
      overrides_(overrides) {
  if (tuning_) put(overrides_, {tuning_->variant});
  if (!reader.program().targetRules.empty()) deviceTargets_ = targetsServing(device, reader);
}

Configuration Selection::configurationFor(const Artifact& artifact) const {
  const Program& program = reader_.program();
  if (vendorOf(artifact.kind) != Vendor::None) return {program, device_, artifact.forTarget, overrides_};
  std::vector<std::string> targets = deviceTargets_;
  targets.push_back(artifact.target);
  return {program, device_, settingsFor(program.targetRules, targets), overrides_};
}

Selection::Artifacts Selection::ofNearestVariant() const {
  const std::vector<StoredArtifact>& all = reader_.artifacts();
  const Configuration wanted(reader_.program(), device_, {}, overrides_);
  bool hasNearestSource = std::any_of(all.begin(), all.end(), [&](const StoredArtifact& stored) {
    return isSource(stored) && wanted.isNearestVariant(stored.summary);
  });
  // A tuned bundle lacks most variants. Then the others tell how they differ.
  bool hasNearest = std::any_of(all.begin(), all.end(), [&](const StoredArtifact& stored) {
    return wanted.isNearestVariant(stored.summary);
  });
  Artifacts nearest;
  for (const StoredArtifact& stored : all)
    if (!hasNearest || wanted.isNearestVariant(stored.summary) || (isSource(stored) && !hasNearestSource))
      nearest.push_back(&stored);
  return nearest;
}

/// Of artifacts that differ only in their config: those that fit the request, the most exact first, or else
/// the one that comes nearest.
Selection::Artifacts Selection::ofNearestConfigs(const Artifacts& alike) const {
  if (alike.size() == 1 || !formatMisfit(alike.front()->summary, device_).empty()) return {alike.front()};
  const Configuration wanted = configurationFor(alike.front()->summary);
  std::multimap<std::pair<size_t, size_t>, const StoredArtifact*> byDistance;
  for (const StoredArtifact* stored : alike) {
    Configuration::Differences differences;
    try {
      differences = wanted.compare(stored->summary, reader_.identifiers(*stored));
    } catch (const ReadError&) {
      differences = {};  // It stays, so that misfit() tells of the damage.
    }
    byDistance.emplace(std::pair(differences.misfits.size(), differences.options), stored);
  }
  Artifacts nearest;
  for (const auto& [distance, stored] : byDistance)
    if (nearest.empty() || distance.first == 0) nearest.push_back(stored);
  return nearest;
}

std::vector<const StoredArtifact*> Selection::candidates() const {
  std::map<std::vector<std::string>, size_t> numbers;
  std::vector<Artifacts> groups;
  for (const StoredArtifact* stored : ofNearestVariant()) {
    const Artifact& artifact = stored->summary;
    std::vector<std::string> allButConfig{
        artifact.target,         artifact.architecture, artifact.platform,         artifact.driverVersion,
        artifact.instructionSet, artifact.profile,      describe(artifact.variant)};
    size_t number = numbers.emplace(std::move(allButConfig), groups.size()).first->second;
    (number < groups.size() ? groups[number] : groups.emplace_back()).push_back(stored);
  }
  auto comesFirst = [&](const StoredArtifact* first, const StoredArtifact* second) {
    return isPreferred(first->summary, second->summary, device_);
  };
  Artifacts ordered;
  for (const Artifacts& alike : groups)
    for (const StoredArtifact* stored : ofNearestConfigs(alike))
      ordered.insert(std::upper_bound(ordered.begin(), ordered.end(), stored, comesFirst), stored);
  return ordered;
}

std::string Selection::misfit(const StoredArtifact& stored) const {
  const Artifact& artifact = stored.summary;
  if (!isUnderstood(stored)) return "it needs a later release of oclc's loader";
  if (std::string reason = deviceMisfit(artifact, device_); !reason.empty()) return reason;
  std::vector<uint32_t> identifiers =
      isSource(stored) ? std::vector<uint32_t>() : reader_.identifiers(stored);
  std::vector<std::string> misfits = configurationFor(artifact).compare(artifact, identifiers).misfits;
  if (!misfits.empty()) return misfits.front();
  if (isSource(stored)) return otherMeaningOfSource(reader_, device_);
  if (artifact.kind == ArtifactKind::DeviceBinary) return "";
  return unmetNeed(reader_.needs(stored), device_);
}

Artifact Selection::asRequested(const StoredArtifact& stored) const {
  Artifact artifact = stored.summary;
  if (!isSource(stored)) return artifact;
  const Configuration wanted = configurationFor(artifact);
  for (Define& define : artifact.variant)
    if (const Define* value = findDefine(wanted.defines(), define.name)) define = *value;
  artifact.config = {};
  return artifact;
}

std::string describe(const Artifact& artifact) {
  std::string build = describe(artifact.variant, artifact.config);
  return artifact.target + (build.empty() ? "" : " with " + build) +
         (artifact.profile.empty() ? "" : " for " + artifact.profile);
}

}  // namespace oclc::bundle
