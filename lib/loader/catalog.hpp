#pragma once

#include <optional>

#include "bundle/reader.hpp"

namespace oclc::loader {

/// The artifacts that a load chooses from: a bundle's, or a bare one, of which little is known. The bytes
/// must outlive it. Everything throws bundle::ReadError.
class Catalog {
 public:
  static Catalog ofBundle(std::string_view bytes);
  static Catalog ofSource(std::string_view text);
  /// The bytes tell what it is.
  static Catalog ofFile(std::string_view bytes);

  bool isBare() const { return !reader_; }
  /// Not for a bare artifact.
  const bundle::Reader& reader() const { return *reader_; }
  const bundle::Program& program() const { return reader_ ? reader_->program() : bareProgram_; }
  const std::vector<bundle::StoredArtifact>& artifacts() const {
    return reader_ ? reader_->artifacts() : bareArtifacts_;
  }

  bundle::Reflection reflection(const bundle::StoredArtifact& stored) const {
    return reader_ ? reader_->reflection(stored) : bundle::Reflection();
  }
  std::string_view code(const bundle::StoredArtifact& stored, std::string& buffer) const {
    return reader_ ? reader_->code(stored, buffer) : bareCode_;
  }

 private:
  static Catalog ofBare(const bundle::Artifact& artifact, std::string_view bytes);

  std::optional<bundle::Reader> reader_;
  bundle::Program bareProgram_;
  std::vector<bundle::StoredArtifact> bareArtifacts_;
  std::string_view bareCode_;
};

/// Larger files are refused.
inline constexpr size_t maxFileSize = size_t{1} << 31;

std::string readFile(const std::string& path);

}  // namespace oclc::loader
