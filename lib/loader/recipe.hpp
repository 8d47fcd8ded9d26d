#pragma once

#include "bundle/selection.hpp"
#include "loader/catalog.hpp"
#include "loader/driver.hpp"

namespace oclc::loader {

/// How each artifact of a catalog would give one request's program on one device. The arguments must outlive
/// it. What reads an artifact throws bundle::ReadError.
class Recipes {
 public:
  Recipes(const Catalog& catalog, const Driver& driver, const bundle::Overrides& overrides);

  // These four are bundle::Selection's, and serve a bare artifact too.
  std::vector<const bundle::StoredArtifact*> candidates() const;
  std::string misfit(const bundle::StoredArtifact& stored) const;
  bundle::Configuration configurationFor(const bundle::StoredArtifact& stored) const;
  bundle::Artifact asRequested(const bundle::StoredArtifact& stored) const;

  const bundle::Tuning* tuning() const { return selection_ ? selection_->tuning() : nullptr; }

  Build build(const bundle::StoredArtifact& stored) const;
  Build buildCached(const bundle::StoredArtifact& stored, const CachedBinary& binary) const;

  /// Whether -cl-kernel-arg-info asks for names that this program of the artifact does not give.
  bool losesArgumentNames(const bundle::StoredArtifact& stored, const Build& build) const;

  /// Why no binary may stand for it, or null.
  const char* uncacheable(const bundle::StoredArtifact& stored) const;
  /// Stands for all that the driver is given, so a define that costs an artifact nothing shares its entry.
  std::string key(const bundle::StoredArtifact& stored) const;

 private:
  const Catalog& catalog_;
  const Driver& driver_;
  const bundle::Overrides& overrides_;
  std::optional<bundle::Selection> selection_;  ///< None for a bare artifact.
};

}  // namespace oclc::loader
