#pragma once

#include "bundle/reader.hpp"

namespace oclc::embed {

/// A C++ class for each kernel, or for each of its signatures where artifacts differ. The text depends on no
/// kernel's body, nor on the kernels' order.
std::string kernelClasses(const bundle::Reader& reader);

}  // namespace oclc::embed
