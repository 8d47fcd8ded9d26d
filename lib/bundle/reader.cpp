#include "bundle/reader.hpp"

#include <memory>

#include "bundle/artifact_kinds.hpp"
#include "bundle/checksum.hpp"
#include "bundle/decoder.hpp"

#ifdef OCLC_WITH_ZSTD
#include <zstd.h>
#endif

namespace oclc::bundle {
namespace {

#ifdef OCLC_WITH_ZSTD
constexpr bool hasZstd = true;

/// Appends to the buffer, whose earlier bytes are the frame's prefix.
void decompress(std::string_view stored, uint64_t size, std::string& buffer) {
  if (ZSTD_getFrameContentSize(stored.data(), stored.size()) != size)
    damaged("a compressed artifact states a wrong size");
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context) throw std::bad_alloc();
  const size_t start = buffer.size();
  buffer.resize(start + size);
  if (ZSTD_isError(ZSTD_DCtx_refPrefix(context.get(), buffer.data(), start)) ||
      ZSTD_decompressDCtx(context.get(), buffer.data() + start, size, stored.data(), stored.size()) != size)
    damaged("an artifact does not decompress");
}
#else
constexpr bool hasZstd = false;

void decompress(std::string_view, uint64_t, std::string&) {
  throw ReadError("it is compressed, and this loader was built without zstd");
}
#endif

/// The blob's bases, and then itself.
std::vector<const Blob*> chainOf(const Blob& blob, const std::vector<StoredArtifact>& artifacts) {
  std::vector<const Blob*> chain{&blob};
  while (chain.front()->encoding == format::zstdWithBase) {
    std::optional<uint32_t> base = chain.front()->base;
    if (!base || *base >= artifacts.size())
      damaged("an artifact is compressed against one that is not there");
    if (chain.size() == format::maxChainFactor) damaged("an artifact is compressed against too many others");
    chain.insert(chain.begin(), &artifacts[*base].code);
  }
  return chain;
}

}  // namespace

bool isBundle(std::string_view bytes) { return bytes.substr(0, format::magic.size()) == format::magic; }

bool isUnderstood(const StoredArtifact& stored) {
  return stored.level <= format::level && isKnown(stored.summary.kind);
}

template <typename Record>
Record Reader::decompressed(const Blob& blob, const char* what) const {
  if (blob.size > format::maxRecordFactor * blobs_.size())
    damaged(std::string(what) + " states a wrong size");
  std::string buffer;
  Record record;
  Decoder::decode(contents({&blob}, what, buffer), record);
  return record;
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
  if (artifacts_.empty()) return;
  const StoredArtifact& last = artifacts_.back();
  if (hasZstd && last.summary.kind == format::indexKind && last.level <= format::level)
    artifacts_ = decompressed<format::Index>(last.code, "its index").artifacts;
}

std::string_view Reader::verified(const Blob& blob, const char* what, uint64_t seed) const {
  if (blob.offset > blobs_.size() || blob.storedSize > blobs_.size() - blob.offset)
    damaged(std::string(what) + " lies beyond its end");
  std::string_view bytes = blobs_.substr(blob.offset, blob.storedSize);
  if (checksum(bytes, seed) != blob.checksum)
    damaged(std::string("the checksum of ") + what + " does not hold");
  return bytes;
}

std::string_view Reader::contents(const std::vector<const Blob*>& chain, const char* what,
                                  std::string& buffer) const {
  if (chain.back()->encoding == format::plain) return verified(*chain.back(), what);
  uint64_t total = 0;
  for (const Blob* blob : chain) {
    if (blob->encoding > format::zstdWithBase)
      throw ReadError("it is compressed in a way that this release of oclc does not know");
    if (blob->size > format::maxCompressedArtifact - total)
      damaged("a compressed artifact states a wrong size");
    total += blob->size;
  }
  if (total > format::maxChainFactor * chain.back()->size)
    damaged("an artifact is compressed against much larger ones");

  buffer.clear();
  if (chain.size() > 1) buffer.reserve(total);
  size_t start = 0;
  uint64_t seed = 0;
  for (const Blob* blob : chain) {
    std::string_view stored = verified(*blob, what, seed);
    start = buffer.size();
    if (blob->encoding == format::plain)
      buffer += stored;
    else
      decompress(stored, blob->size, buffer);
    seed = blob->checksum;
  }
  return std::string_view(buffer).substr(start);
}

Artifact Reader::artifact(const StoredArtifact& stored) const {
  Artifact artifact = stored.summary;
  artifact.assumptions.identifiers = identifiers(stored);
  artifact.reflection = reflection(stored);
  if (!stored.resources) return artifact;
  auto table = decompressed<format::ResourceTable>(*stored.resources, "a table of resources");
  format::ResourceRow row;
  if (stored.resourcesRow && *stored.resourcesRow < table.rows.size())
    Decoder::decode(table.rows[*stored.resourcesRow], row);
  std::vector<Kernel>& kernels = artifact.reflection.kernels;
  if (row.kernels.size() != kernels.size()) damaged("an artifact's resources are not those of its kernels");
  for (size_t i = 0; i < kernels.size(); ++i) kernels[i].resources = row.kernels[i];
  return artifact;
}

Reflection Reader::reflection(const StoredArtifact& stored) const {
  Reflection reflection;
  Decoder::decode(verified(stored.reflection, "an artifact's reflection"), reflection);
  return reflection;
}

std::vector<std::string> Reader::needs(const StoredArtifact& stored) const {
  format::Needs needs;
  Decoder::decode(verified(stored.reflection, "an artifact's reflection"), needs);
  return std::move(needs.extensions);
}

std::vector<uint32_t> Reader::identifiers(const StoredArtifact& stored) const {
  std::string_view bytes = verified(stored.identifiers, "an artifact's list of identifiers");
  std::vector<uint32_t> hashes(bytes.size() / sizeof(uint32_t));
  for (size_t i = 0; i < hashes.size(); ++i)
    hashes[i] = format::readLittleEndian<uint32_t>(&bytes[i * sizeof(uint32_t)]);
  return hashes;
}

std::string_view Reader::code(const StoredArtifact& stored, std::string& buffer) const {
  return contents(chainOf(stored.code, artifacts_), "an artifact's code", buffer);
}

}  // namespace oclc::bundle
