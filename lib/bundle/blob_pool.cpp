#include "bundle/blob_pool.hpp"

#include <zstd.h>

#include <memory>

#include "bundle/checksum.hpp"
#include "bundle/format.hpp"

namespace oclc::bundle {
namespace {

constexpr int plainLevel = 12;  // Higher ones take several times as long, for a few percent.
constexpr int packingLevel = 19;

/// Returns nothing where compression does not pay.
std::optional<std::string> compress(std::string_view bytes, int level, std::string_view prefix = {}) {
  if (prefix.size() + bytes.size() > format::maxCompressedArtifact) return std::nullopt;
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  // The level's own window and tables do not reach back over a large prefix.
  if (prefix.size() > size_t{1} << 21)
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
  ZSTD_CCtx_refPrefix(context.get(), prefix.data(), prefix.size());
  std::string compressed(bytes.size(), '\0');
  size_t size =
      ZSTD_compress2(context.get(), compressed.data(), compressed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size)) return std::nullopt;
  compressed.resize(size);
  return compressed;
}

}  // namespace

Blob BlobPool::append(std::string_view content, const std::optional<std::string>& compressed, uint64_t seed) {
  std::string_view stored = compressed ? *compressed : content;
  Blob blob{bytes_.size(), stored.size(), checksum(stored, seed), compressed ? format::zstd : format::plain,
            content.size()};
  bytes_ += stored;
  return blob;
}

Blob BlobPool::add(std::string_view content, Compression compression) {
  auto [place, isNew] = known_.try_emplace({content, compression});
  if (isNew)
    place->second =
        append(content, compression == Compression::Zstd ? compress(content, plainLevel) : std::nullopt);
  return place->second;
}

Blob BlobPool::addCopy(std::string content) {
  if (auto place = known_.find({content, Compression::None}); place != known_.end()) return place->second;
  return add(copies_.emplace_back(std::move(content)), Compression::None);
}

Blob BlobPool::addRecord(std::string_view content) {
  bool isAllowed = content.size() <= format::maxRecordFactor * bytes_.size();
  return append(content, isAllowed ? compress(content, packingLevel) : std::nullopt);
}

Blob BlobPool::addPacked(std::string_view content, const std::optional<Base>& base) {
  std::optional<std::string> compressed =
      compress(content, packingLevel, base ? std::string_view(base->prefix) : "");
  if (!base || !compressed) return append(content, compressed);
  Blob blob = append(content, compressed, base->checksum);
  blob.encoding = format::zstdWithBase;
  blob.base = base->number;
  return blob;
}

}  // namespace oclc::bundle
