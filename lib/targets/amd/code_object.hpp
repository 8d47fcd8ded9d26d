#pragma once

#include <string>
#include <string_view>

#include "bundle/artifact.hpp"

// Reading AMD code objects, of version 4 and later. Both functions throw bundle::ReadError.
namespace oclc::targets::amd {

/// The target and the kernels, as the metadata gives them to a driver.
bundle::Artifact describe(std::string_view codeObject);

std::string disassemble(std::string_view codeObject);

}  // namespace oclc::targets::amd
