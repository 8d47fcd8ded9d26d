#include "bundle/reader.hpp"

#include <limits>
#include <type_traits>

#include "bundle/artifact_kinds.hpp"
#include "bundle/checksum.hpp"
#include "bundle/format.hpp"

#ifdef OCLC_WITH_ZSTD
#include <zstd.h>
#endif

namespace oclc::bundle {
namespace {

[[noreturn]] void damaged(const std::string& cause) { throw ReadError("the bundle is damaged: " + cause); }

/// Steps through a record's fields, and stores each in the member that has its number.
class Decoder {
 public:
  template <typename Record>
  static void decode(std::string_view bytes, Record& record) {
    for (Decoder decoder(bytes); decoder.next();) format::Fields<Record>::visit(decoder, record);
  }

  template <typename Member>
  void operator()(uint64_t number, Member& member) {
    if (number == tag_ >> 3) store(member);
  }

 private:
  explicit Decoder(std::string_view bytes) : rest_(bytes) {}

  uint64_t varint() {
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += 7) {
      auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      number |= uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return number;
    }
    damaged("a number does not end");
  }

  bool next() {
    if (rest_.empty()) return false;
    tag_ = varint();
    number_ = varint();
    if ((tag_ & 7) == format::number) return true;
    if (number_ > rest_.size()) damaged("a field is longer than its record");
    content_ = rest_.substr(0, number_);
    rest_.remove_prefix(number_);
    return true;
  }

  uint64_t number(uint64_t most) const {
    if ((tag_ & 7) != format::number || number_ > most) damaged("a field holds no number of its range");
    return number_;
  }

  std::string_view content() const {
    if ((tag_ & 7) != format::sized) damaged("a field has the wrong type");
    return content_;
  }

  void store(std::string& text) { text = content(); }

  template <typename Element>
  void store(std::optional<Element>& optional) {
    store(optional.emplace());
  }

  template <typename Element>
  void store(std::vector<Element>& list) {
    store(list.emplace_back());
  }

  template <typename Value>
  void store(Value& value) {
    if constexpr (std::is_enum_v<Value>)
      value = static_cast<Value>(number(std::numeric_limits<std::underlying_type_t<Value>>::max()));
    else if constexpr (std::is_integral_v<Value>)
      value = static_cast<Value>(number(std::numeric_limits<Value>::max()));
    else
      decode(content(), value);
  }

  std::string_view rest_;
  std::string_view content_;
  uint64_t tag_ = 0;
  uint64_t number_ = 0;
};

#ifdef OCLC_WITH_ZSTD
void decompress(std::string_view stored, uint64_t size, std::string& buffer) {
  if (size > format::maxCompressedArtifact || ZSTD_getFrameContentSize(stored.data(), stored.size()) != size)
    damaged("a compressed artifact states a wrong size");
  buffer.resize(size);
  if (ZSTD_decompress(buffer.data(), buffer.size(), stored.data(), stored.size()) != size)
    damaged("an artifact does not decompress");
}
#else
void decompress(std::string_view, uint64_t, std::string&) {
  throw ReadError("it is compressed, and this loader was built without zstd");
}
#endif

}  // namespace

bool isBundle(std::string_view bytes) { return bytes.substr(0, format::magic.size()) == format::magic; }

bool isUnderstood(const StoredArtifact& stored) {
  return stored.level <= format::level && isKnown(stored.summary.kind);
}

Reader::Reader(std::string_view bytes) {
  using format::readLittleEndian;
  if (!isBundle(bytes)) throw ReadError("this is no bundle: it does not start with \"OCLB\\r\\n\\x1a\\n\"");
  if (bytes.size() < format::headerSize) damaged("it ends within its header");
  auto version = readLittleEndian<uint32_t>(&bytes[format::versionOffset]);
  if (version != format::version)
    throw ReadError("the bundle has format version " + std::to_string(version) +
                    ", and this release of oclc reads version " + std::to_string(format::version));
  auto totalSize = readLittleEndian<uint64_t>(&bytes[format::totalSizeOffset]);
  if (totalSize != bytes.size())
    damaged("it has " + std::to_string(bytes.size()) + " bytes, and its header states " +
            std::to_string(totalSize));

  std::string_view rest = bytes.substr(format::headerSize);
  auto directorySize = readLittleEndian<uint32_t>(&bytes[format::directorySizeOffset]);
  if (directorySize > rest.size()) damaged("its directory is longer than itself");
  std::string_view directoryBytes = rest.substr(0, directorySize);
  if (checksum(directoryBytes) != readLittleEndian<uint64_t>(&bytes[format::checksumOffset]))
    damaged("the checksum of its directory does not hold");

  format::Directory directory;
  Decoder::decode(directoryBytes, directory);
  for (const VariantAxis& axis : directory.program.variants)
    if (axis.values.empty()) damaged("a variant macro has no value");
  program_ = std::move(directory.program);
  artifacts_ = std::move(directory.artifacts);
  blobs_ = rest.substr(directorySize);
}

std::string_view Reader::verified(const Blob& blob, const char* what) const {
  if (blob.offset > blobs_.size() || blob.storedSize > blobs_.size() - blob.offset)
    damaged(std::string("an artifact's ") + what + " lies beyond its end");
  std::string_view bytes = blobs_.substr(blob.offset, blob.storedSize);
  if (checksum(bytes) != blob.checksum)
    damaged(std::string("the checksum of an artifact's ") + what + " does not hold");
  return bytes;
}

Artifact Reader::artifact(const StoredArtifact& stored) const {
  Artifact artifact = stored.summary;
  artifact.assumptions.identifiers = identifiers(stored);
  artifact.reflection = reflection(stored);
  return artifact;
}

Reflection Reader::reflection(const StoredArtifact& stored) const {
  Reflection reflection;
  Decoder::decode(verified(stored.reflection, "reflection"), reflection);
  return reflection;
}

std::vector<std::string> Reader::needs(const StoredArtifact& stored) const {
  format::Needs needs;
  Decoder::decode(verified(stored.reflection, "reflection"), needs);
  return std::move(needs.extensions);
}

std::vector<uint32_t> Reader::identifiers(const StoredArtifact& stored) const {
  std::string_view bytes = verified(stored.identifiers, "list of identifiers");
  std::vector<uint32_t> hashes(bytes.size() / sizeof(uint32_t));
  for (size_t i = 0; i < hashes.size(); ++i)
    hashes[i] = format::readLittleEndian<uint32_t>(&bytes[i * sizeof(uint32_t)]);
  return hashes;
}

std::string_view Reader::code(const StoredArtifact& stored, std::string& buffer) const {
  std::string_view bytes = verified(stored.code, "code");
  if (stored.code.encoding == format::plain) return bytes;
  if (stored.code.encoding != format::zstd)
    throw ReadError("it is compressed in a way that this release of oclc does not know");
  decompress(bytes, stored.code.size, buffer);
  return buffer;
}

}  // namespace oclc::bundle
