#pragma once

#include <string_view>

#include "bundle/artifact.hpp"

namespace oclc::targets::intel {

/// The kernels of a zebin, as its .ze_info gives them to a driver. Throws bundle::ReadError.
bundle::Artifact describe(std::string_view zebin);

}  // namespace oclc::targets::intel
