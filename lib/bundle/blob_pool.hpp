#pragma once

#include <deque>
#include <map>

#include "bundle/reader.hpp"
#include "bundle/writer.hpp"

namespace oclc::bundle {

/// Collects the bytes that follow the directory. Whatever compression does not make smaller is stored plain.
class BlobPool {
 public:
  /// Stores equal contents once. The content must outlive the pool.
  Blob add(std::string_view content, Compression compression);
  Blob addCopy(std::string content);

  /// Compresses as far as a reader allows for a record.
  Blob addRecord(std::string_view content);

  /// What a blob is compressed against.
  struct Base {
    uint32_t number;  ///< Of an artifact.
    uint64_t checksum;
    std::string prefix;  ///< The contents of its own bases, and then its own.
  };
  /// Takes more time than add(), since it is done once for many architectures.
  Blob addPacked(std::string_view content, const std::optional<Base>& base);

  const std::string& bytes() const { return bytes_; }

 private:
  Blob append(std::string_view content, const std::optional<std::string>& compressed, uint64_t seed = 0);

  std::map<std::pair<std::string_view, Compression>, Blob> known_;
  std::deque<std::string> copies_;
  std::string bytes_;
};

}  // namespace oclc::bundle
