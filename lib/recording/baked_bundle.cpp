#include "recording/baked_bundle.hpp"

#include <algorithm>
#include <tuple>

#include "bundle/reader.hpp"
#include "recording/disk.hpp"

namespace oclc::recording {

BakedBundle::BakedBundle(const std::string& path, const std::string& build) {
  if (!isFile(path)) return;
  const std::string bytes = readFile(path);
  try {
    const bundle::Reader reader(bytes);
    if (reader.program().name != build) return;
    std::string buffer;
    for (const bundle::StoredArtifact& stored : reader.artifacts())
      if (bundle::isUnderstood(stored))
        add(reader.artifact(stored), std::string(reader.code(stored, buffer)));
  } catch (const bundle::ReadError&) {
    entries_.clear();
  }
}

void BakedBundle::add(bundle::Artifact artifact, std::string code) {
  auto placeOf = [](const bundle::Artifact& a) {
    return std::tie(a.target, a.profile, a.architecture, a.platform, a.driverVersion, a.instructionSet);
  };
  auto isReplaced = [&](const bundle::Entry& entry) { return placeOf(entry.artifact) == placeOf(artifact); };
  entries_.erase(std::remove_if(entries_.begin(), entries_.end(), isReplaced), entries_.end());
  entries_.push_back({std::move(artifact), codes_.emplace_back(std::move(code))});
}

}  // namespace oclc::recording
