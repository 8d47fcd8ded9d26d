#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"

namespace oclc::bundle {

enum class Compression { None, Zstd };

struct Entry {
  Artifact artifact;
  std::string_view bytes;
};

/// Returns the bytes of a bundle, the same for the same arguments. Equal artifacts are stored once.
std::string write(const Program& program, const std::vector<Entry>& entries, Compression compression);

}  // namespace oclc::bundle
