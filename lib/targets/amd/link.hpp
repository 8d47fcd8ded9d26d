#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "job/diagnostic.hpp"

namespace oclc::targets::amd {

/// Makes the shared object that drivers load from the back end's relocatable one, with LLD.
std::optional<std::string> link(std::string_view object, Diagnostics& diagnostics);

}  // namespace oclc::targets::amd
