#pragma once

#include "loader/platform.hpp"

namespace oclc::loader {

struct CachedBinary {
  std::string kernelNames;  ///< Between semicolons.
  Bytes bytes;              ///< A NUL follows them.
};

/// Drivers' binaries on disk, one file a key. An entry appears whole or not at all, and carries its key and a
/// checksum, so threads and processes need no lock. The functions throw FolderError.
class Cache {
 public:
  Cache(const std::string& folder, uint64_t limit) : folder_(folder), limit_(limit) {}

  /// A damaged entry is removed, and is an error.
  std::optional<CachedBinary> find(const std::string& key) const;
  /// Then removes the entries that were used longest ago, until the rest are within the limit.
  void store(const std::string& key, const CachedBinary& binary) const;
  void forget(const std::string& key) const;

 private:
  void trim(const std::string& newest) const;

  PrivateFolder folder_;
  uint64_t limit_;
};

}  // namespace oclc::loader
