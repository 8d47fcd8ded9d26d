#pragma once

#include "bundle/writer.hpp"

namespace oclc::bundle {

/// A bundle's bytes, with a name for messages.
struct NamedBundle {
  std::string path;
  std::string_view bytes;
};

/// Joins one or more bundles of one program and one source. Of two artifacts with the same description, the
/// first is kept. The result is compressed also where one of the bundles is. Throws a Failure that names
/// the bundles at fault.
std::string merge(const std::vector<NamedBundle>& bundles, Compression compression);

}  // namespace oclc::bundle
