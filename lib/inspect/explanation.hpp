#pragma once

#include <string>
#include <vector>

#include "bundle/selection.hpp"
#include "job/job.hpp"

namespace oclc::inspect {

/// What the loader would do with one request on one device, if the driver refuses nothing.
struct Explanation {
  struct Candidate {
    size_t number;  ///< As `oclc inspect` counts.
    bundle::Artifact artifact;
    std::string misfit;  ///< Empty where it fits.
  };

  std::string device;
  std::vector<Candidate> candidates;  ///< In the loader's order.
  std::optional<bundle::Tuning> tuning;
  std::string tuningReason;  ///< Why it is that entry, or none. Empty for a bundle that has no entries.

  /// The first that fits, or null.
  const Candidate* chosen() const;
  bool isPrecompiled() const;
};

Explanation explain(const bundle::Reader& reader, const Profile& profile, const bundle::Overrides& request);

std::string explanationText(const std::vector<Explanation>& explanations);
std::string explanationJson(const std::vector<Explanation>& explanations);

}  // namespace oclc::inspect
