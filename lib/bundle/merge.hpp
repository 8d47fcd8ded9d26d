#pragma once

#include <stdexcept>

#include "bundle/writer.hpp"

namespace oclc::bundle {

/// A bundle's bytes, with a name for messages.
struct NamedBundle {
  std::string path;
  std::string_view bytes;
};

/// Its text names the bundles at fault.
struct MergeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Joins one or more bundles of one program and one source. Of two artifacts with the same description, the
/// first is kept. The result is compressed also where one of the bundles is.
std::string merge(const std::vector<NamedBundle>& bundles, Compression compression);

}  // namespace oclc::bundle
