#include "inspect/explanation.hpp"

#include <nlohmann/json.hpp>

#include "bundle/tuning.hpp"
#include "bundle/variants.hpp"
#include "inspect/json.hpp"
#include "job/json.hpp"
#include "report/text.hpp"

namespace oclc::inspect {

const Explanation::Candidate* Explanation::chosen() const {
  for (const Candidate& candidate : candidates)
    if (candidate.misfit.empty()) return &candidate;
  return nullptr;
}

bool Explanation::isPrecompiled() const {
  return chosen() && chosen()->artifact.kind != bundle::ArtifactKind::Source;
}

Explanation explain(const bundle::Reader& reader, const Profile& profile, const bundle::Overrides& request) {
  Explanation explanation{profile.name};
  bundle::Selection selection(reader, profile.device, request);
  if (selection.tuning()) {
    explanation.tuning = *selection.tuning();
    explanation.tuningReason = describeChoice(*explanation.tuning, profile.device);
  } else if (!reader.program().tunings.empty()) {
    explanation.tuningReason = chooseTuning(reader, profile.device, {})
                                   ? "not tuned: the request names a tuned macro"
                                   : "not tuned: no entry suits this device";
  }
  for (const bundle::StoredArtifact* stored : selection.candidates()) {
    std::string misfit;
    try {
      misfit = selection.misfit(*stored);
      if (std::string buffer; misfit.empty()) reader.code(*stored, buffer);
    } catch (const bundle::ReadError& error) {
      misfit = error.what();
    }
    // Each config and profile brings a source, which is mostly the same text.
    auto isRepeat = [&](const Explanation::Candidate& earlier) {
      const bundle::StoredArtifact& other = reader.artifacts()[earlier.number];
      return isSource(other) && other.code.checksum == stored->code.checksum && earlier.misfit == misfit;
    };
    if (std::none_of(explanation.candidates.begin(), explanation.candidates.end(), isRepeat))
      explanation.candidates.push_back(
          {size_t(stored - reader.artifacts().data()), selection.asRequested(*stored), misfit});
  }
  return explanation;
}

std::string explanationText(const std::vector<Explanation>& explanations) {
  std::string text;
  for (const Explanation& explanation : explanations) {
    const Explanation::Candidate* chosen = explanation.chosen();
    text += report::printable(explanation.device + ": " + (chosen ? describe(chosen->artifact) : "nothing")) +
            "\n";
    if (const auto& tuning = explanation.tuning; !explanation.tuningReason.empty())
      text += "  " + report::printable(explanation.tuningReason + (tuning ? ": " + describe(*tuning) : "")) +
              "\n";
    for (const Explanation::Candidate& other : explanation.candidates) {
      if (&other == chosen) continue;
      std::string line = other.misfit.empty()
                             ? "in reserve: " + describe(other.artifact)
                             : "passed over " + describe(other.artifact) + ": " + other.misfit;
      text += "  " + report::printable(line) + "\n";
    }
  }
  return text;
}

std::string explanationJson(const std::vector<Explanation>& explanations) {
  using nlohmann::json;
  auto entryOf = [](const Explanation::Candidate& candidate) {
    const bundle::Artifact& artifact = candidate.artifact;
    return json{{"artifact", candidate.number},
                {"target", artifact.target},
                {"variant", bundle::describe(artifact.variant, artifact.config)},
                {"profile", artifact.profile},
                {"fits", candidate.misfit.empty()},
                {"reason", candidate.misfit}};
  };
  json devices = json::array();
  for (const Explanation& explanation : explanations) {
    json candidates = json::array();
    for (const Explanation::Candidate& candidate : explanation.candidates)
      candidates.push_back(entryOf(candidate));
    devices.push_back({{"device", explanation.device},
                       {"precompiled", explanation.isPrecompiled()},
                       {"chosen", explanation.chosen() ? entryOf(*explanation.chosen()) : json()},
                       {"candidates", candidates}});
    if (!explanation.tuningReason.empty())
      devices.back()["tuning"] = {{"entry", explanation.tuning ? json(*explanation.tuning) : json()},
                                  {"reason", explanation.tuningReason}};
  }
  return documentText("oclc-explanation", {{"devices", devices}});
}

}  // namespace oclc::inspect
