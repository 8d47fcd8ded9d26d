#pragma once

#include <string>
#include <vector>

#include "bundle/configuration.hpp"
#include "bundle/reader.hpp"

namespace oclc::bundle {

inline bool isSource(const StoredArtifact& stored) { return stored.summary.kind == ArtifactKind::Source; }

/// Which of a bundle's artifacts give one request's program on one device. It needs no driver, so the loader
/// and `oclc explain` share it. The reader and the device must outlive it.
class Selection {
 public:
  Selection(const Reader& reader, const Device& device, const Overrides& overrides);

  /// The entry that gives the tuned macros their values, or null.
  const Tuning* tuning() const { return tuning_; }

  /// The best first. Other variants are left out, except as source where the nearest has none. So are other
  /// configs, where one of the target's fits or is nearer.
  std::vector<const StoredArtifact*> candidates() const;

  /// Why the artifact would not give the program. Empty where it would. Throws ReadError.
  std::string misfit(const StoredArtifact& stored) const;

  /// What the request means for the artifact, whose target decides which --for apply.
  Configuration configurationFor(const Artifact& artifact) const;

  /// Source is built with the request's values, whichever variant and config it came with.
  Artifact asRequested(const StoredArtifact& stored) const;

 private:
  using Artifacts = std::vector<const StoredArtifact*>;

  Artifacts ofNearestVariant() const;
  Artifacts ofNearestConfigs(const Artifacts& alike) const;

  const Reader& reader_;
  const Device& device_;
  const Tuning* tuning_;
  Overrides overrides_;  ///< With the tuning's.
  std::vector<std::string> deviceTargets_;
};

/// "spirv with REAL=float for intel-cpu".
std::string describe(const Artifact& artifact);

}  // namespace oclc::bundle
