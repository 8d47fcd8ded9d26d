#include "bundle/writer.hpp"

#include <zstd.h>

#include <deque>
#include <map>
#include <type_traits>

#include "bundle/checksum.hpp"
#include "bundle/format.hpp"
#include "bundle/option_fit.hpp"
#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

class Encoder {
 public:
  template <typename Record>
  static std::string encode(const Record& record) {
    Encoder encoder;
    format::Fields<Record>::visit(encoder, record);
    return std::move(encoder.bytes_);
  }

  void operator()(uint64_t number, const std::string& text) {
    if (!text.empty()) put(number, text);
  }

  void operator()(uint64_t number, const Settings& settings) {
    if (!settings.defines.empty() || !settings.options.empty()) put(number, settings);
  }

  template <typename Element>
  void operator()(uint64_t number, const std::optional<Element>& optional) {
    if (optional) put(number, *optional);
  }

  template <typename Element>
  void operator()(uint64_t number, const std::vector<Element>& list) {
    for (const Element& element : list) put(number, element);
  }

  template <typename Value>
  void operator()(uint64_t number, const Value& value) {
    put(number, value);
  }

 private:
  void varint(uint64_t number) {
    for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
    bytes_ += static_cast<char>(number);
  }

  void put(uint64_t number, const std::string& content) {
    varint(number << 3 | format::sized);
    varint(content.size());
    bytes_ += content;
  }

  template <typename Value>
  void put(uint64_t number, const Value& value) {
    if constexpr (std::is_class_v<Value>) {
      put(number, encode(value));
    } else {
      varint(number << 3 | format::number);
      varint(static_cast<uint64_t>(value));
    }
  }

  std::string bytes_;
};

/// Returns nothing where compression does not pay.
std::optional<std::string> compress(std::string_view bytes) {
  constexpr int level = 12;  // Higher ones take several times as long, for a few percent.
  if (bytes.size() > format::maxCompressedArtifact) return std::nullopt;
  std::string compressed(bytes.size(), '\0');
  size_t size = ZSTD_compress(compressed.data(), compressed.size(), bytes.data(), bytes.size(), level);
  if (ZSTD_isError(size)) return std::nullopt;
  compressed.resize(size);
  return compressed;
}

/// Stores equal contents once.
class BlobPool {
 public:
  /// The content must outlive the pool.
  Blob add(std::string_view content, Compression compression) {
    auto [place, isNew] = known_.try_emplace({content, compression});
    if (isNew) {
      std::optional<std::string> compressed;
      if (compression == Compression::Zstd) compressed = compress(content);
      std::string_view stored = compressed ? *compressed : content;
      place->second = {bytes_.size(), stored.size(), checksum(stored),
                       compressed ? format::zstd : format::plain, content.size()};
      bytes_ += stored;
    }
    return place->second;
  }

  Blob addCopy(std::string content) {
    if (auto place = known_.find({content, Compression::None}); place != known_.end()) return place->second;
    return add(copies_.emplace_back(std::move(content)), Compression::None);
  }

  const std::string& bytes() const { return bytes_; }

 private:
  std::map<std::pair<std::string_view, Compression>, Blob> known_;
  std::deque<std::string> copies_;
  std::string bytes_;
};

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

}  // namespace

std::string write(const Program& program, const std::vector<Entry>& entries, Compression compression) {
  format::Directory directory{program, {}};
  BlobPool pool;
  for (const auto& [artifact, code] : entries) {
    std::string identifiers;
    for (uint32_t hash : artifact.assumptions.identifiers) format::appendLittleEndian(identifiers, hash);
    directory.artifacts.push_back({artifact, levelOf(program, artifact), pool.add(code, compression),
                                   pool.addCopy(std::move(identifiers)),
                                   pool.addCopy(Encoder::encode(artifact.reflection))});
  }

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
