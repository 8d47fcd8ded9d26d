#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"

namespace oclc::bundle {

/// Why a bundle, or one artifact of it, cannot be read. The text is a clause that may follow a file's name.
struct ReadError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Bytes that follow the directory. Several artifacts may share them.
struct Blob {
  uint64_t offset = 0;  ///< From the end of the directory.
  uint64_t storedSize = 0;
  uint64_t checksum = 0;         ///< Of the stored bytes, seeded with the base's. So it tells the content.
  uint32_t encoding = 0;         ///< Zero where it is not compressed.
  uint64_t size = 0;             ///< After decompression.
  std::optional<uint32_t> base;  ///< The number of the artifact whose code it is compressed against.
};

struct StoredArtifact {
  Artifact summary;    ///< Without its identifiers and reflection, which are read on demand.
  uint32_t level = 0;  ///< The oldest reader that knows all of its assumptions.
  Blob code;
  Blob identifiers;
  Blob reflection;
  /// Where the reflection is shared with other architectures: the table that has its resources, and its row.
  std::optional<Blob> resources;
  std::optional<uint32_t> resourcesRow;
};

/// Whether these bytes start as a bundle does.
bool isBundle(std::string_view bytes);

/// Whether this release knows the artifact's kind and all of its assumptions.
bool isUnderstood(const StoredArtifact& stored);

/// Reads a bundle in place, at any alignment. Everything is checked against its checksum when it is first
/// needed, and the constructor and each function that reads a blob throw ReadError.
class Reader {
 public:
  /// The bytes must outlive the reader.
  explicit Reader(std::string_view bytes);

  const Program& program() const { return program_; }
  const std::vector<StoredArtifact>& artifacts() const { return artifacts_; }

  /// The summary with its identifiers and reflection.
  Artifact artifact(const StoredArtifact& stored) const;
  /// It may lack the resources, for which a loader has no use.
  Reflection reflection(const StoredArtifact& stored) const;
  /// The reflection's extensions, without the time for its kernels.
  std::vector<std::string> needs(const StoredArtifact& stored) const;
  std::vector<uint32_t> identifiers(const StoredArtifact& stored) const;
  /// The artifact's bytes: a part of the bundle or, where they were compressed, of the buffer.
  std::string_view code(const StoredArtifact& stored, std::string& buffer) const;

 private:
  std::string_view verified(const Blob& blob, const char* what, uint64_t seed = 0) const;
  /// Decompresses the last blob after its bases, which come first.
  std::string_view contents(const std::vector<const Blob*>& chain, const char* what,
                            std::string& buffer) const;
  template <typename Record>
  Record decompressed(const Blob& blob, const char* what) const;

  Program program_;
  std::vector<StoredArtifact> artifacts_;
  std::string_view blobs_;
};

}  // namespace oclc::bundle
