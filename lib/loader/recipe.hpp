#pragma once

#include "bundle/configuration.hpp"
#include "loader/catalog.hpp"
#include "loader/driver.hpp"

namespace oclc::loader {

inline bool isSource(const bundle::StoredArtifact& stored) {
  return stored.summary.kind == bundle::ArtifactKind::Source;
}

/// How each artifact of a catalog would give one request's program on one device. The arguments must outlive
/// it. What reads an artifact throws bundle::ReadError.
class Recipes {
 public:
  Recipes(const Catalog& catalog, const Driver& driver, const bundle::Overrides& overrides)
      : catalog_(catalog),
        driver_(driver),
        overrides_(overrides),
        configuration_(catalog.program(), overrides),
        prelude_(configuration_.prelude()) {}

  const std::vector<bundle::Define>& defines() const { return configuration_.defines(); }
  /// The best first. Other variants are left out, except as source where the nearest has none.
  std::vector<const bundle::StoredArtifact*> candidates() const;
  /// Why it would not give the program. Empty where it would.
  std::string misfit(const bundle::StoredArtifact& stored) const;
  /// Source is built with the request's values, whichever variant it came with.
  bundle::Artifact asRequested(const bundle::StoredArtifact& stored) const;

  Build build(const bundle::StoredArtifact& stored) const;
  Build buildCached(const CachedBinary& binary) const;

  /// Whether -cl-kernel-arg-info asks for names that this program of the artifact does not give.
  bool losesArgumentNames(const bundle::StoredArtifact& stored, const Build& build) const;

  /// Why no binary may stand for it, or null.
  const char* uncacheable(const bundle::StoredArtifact& stored) const;
  /// Stands for all that the driver is given, so a define that costs an artifact nothing shares its entry.
  std::string key(const bundle::StoredArtifact& stored) const;

 private:
  std::string options(const bundle::StoredArtifact& stored) const;
  bool wantsArgumentNames() const;

  const Catalog& catalog_;
  const Driver& driver_;
  const bundle::Overrides& overrides_;
  const bundle::Configuration configuration_;
  const std::string prelude_;
};

}  // namespace oclc::loader
