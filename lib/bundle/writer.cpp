#include "bundle/writer.hpp"

#include <map>

#include "bundle/blob_pool.hpp"
#include "bundle/checksum.hpp"
#include "bundle/encoder.hpp"
#include "bundle/option_fit.hpp"
#include "bundle/packing.hpp"
#include "bundle/supplied.hpp"
#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

/// Whether a reader that knows no switches, configs, target rules or vendors' options would misjudge it.
bool needsNewSettings(const Program& program, const Artifact& artifact) {
  auto any = [](const auto& list, auto test) { return std::any_of(list.begin(), list.end(), test); };
  if (!program.targetRules.empty() || any(program.vendorOptions, changesMeaning) ||
      any(artifact.variant,
          [&](const Define& own) { return own.value && contains(program.switches, own.name); }))
    return true;
  const Settings& config = artifact.config;
  if (artifact.kind != ArtifactKind::Source) return !config.defines.empty() || !config.options.empty();
  return any(config.defines,
             [&](const Define& own) { return contains(artifact.assumptions.fixedMacros, own.name); });
}

/// The lowest that has all of the artifact's assumptions.
uint32_t levelOf(const Program& program, const Artifact& artifact) {
  return needsNewSettings(program, artifact) ? 3 : artifact.assumptions.hasUnknownIdentifiers ? 2 : 1;
}

/// The numbers of the entries that are compressed against each other, by their kind. Release 1.0 cannot read
/// those, so the portable kinds are never among them, nor is a kind with too few to gain much.
std::map<ArtifactKind, std::vector<uint32_t>> entriesToPack(const std::vector<Entry>& entries) {
  constexpr size_t fewest = 4;
  std::map<ArtifactKind, std::vector<uint32_t>> byKind;
  for (uint32_t number = 0; number < entries.size(); ++number)
    if (ArtifactKind kind = entries[number].artifact.kind;
        kind != ArtifactKind::Source && kind != ArtifactKind::Spirv)
      byKind[kind].push_back(number);
  for (auto kind = byKind.begin(); kind != byKind.end();)
    kind = kind->second.size() < fewest ? byKind.erase(kind) : std::next(kind);
  return byKind;
}

/// Whether it bears on how the loader treats the other artifacts, so that a reader must not go by those
/// alone.
bool affectsOthers(const Program& program, const Artifact& artifact) {
  return !program.targetRules.empty() || !propertyOf(artifact, properties::suppliedAndTested).empty();
}

/// To an older reader it is one more artifact, which needs a later release.
StoredArtifact indexEntry(const format::Index& index, BlobPool& pool) {
  const Blob empty = pool.addCopy("");
  return {{format::indexKind, "packed artifacts"},
          format::indexLevel,
          pool.addRecord(Encoder::encode(index)),
          empty,
          empty};
}

}  // namespace

std::string write(const Program& program, const std::vector<Entry>& entries, Compression compression) {
  std::map<ArtifactKind, std::vector<uint32_t>> packed;
  if (compression == Compression::Zstd) packed = entriesToPack(entries);
  format::Directory directory{program, {}};
  format::Index index;
  BlobPool pool;
  for (const auto& [artifact, code] : entries) {
    const bool isPacked = packed.count(artifact.kind) != 0;
    std::string identifiers;
    for (uint32_t hash : artifact.assumptions.identifiers) format::appendLittleEndian(identifiers, hash);
    StoredArtifact stored{artifact, levelOf(program, artifact),
                          isPacked ? Blob() : pool.add(code, compression),
                          pool.addCopy(std::move(identifiers))};
    if (!isPacked) {
      stored.reflection = pool.addCopy(Encoder::encode(artifact.reflection));
      directory.artifacts.push_back(stored);
    }
    if (!packed.empty()) index.artifacts.push_back(std::move(stored));
  }
  for (const auto& [kind, numbers] : packed) {
    pack(entries, numbers, index, pool);
    for (uint32_t number : numbers)
      if (affectsOthers(program, entries[number].artifact)) directory.artifacts.clear();
  }
  if (!packed.empty()) directory.artifacts.push_back(indexEntry(index, pool));

  std::string directoryBytes = Encoder::encode(directory);
  uint64_t totalSize = format::headerSize + directoryBytes.size() + pool.bytes().size();
  std::string bytes(format::magic);
  bytes.reserve(totalSize);
  format::appendLittleEndian(bytes, format::version);
  format::appendLittleEndian(bytes, static_cast<uint32_t>(directoryBytes.size()));
  format::appendLittleEndian(bytes, totalSize);
  format::appendLittleEndian(bytes, checksum(directoryBytes));
  bytes += directoryBytes;
  bytes += pool.bytes();
  return bytes;
}

}  // namespace oclc::bundle
