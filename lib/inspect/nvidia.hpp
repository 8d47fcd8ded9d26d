#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bundle/artifact.hpp"
#include "job/diagnostic.hpp"

// What bare PTX and cubins tell of themselves. Neither keeps the names or types of arguments.
namespace oclc::inspect {

/// Returns nothing for other text.
std::optional<bundle::Artifact> describePtx(std::string_view text);

/// Throws bundle::ReadError.
bundle::Artifact describeCubin(std::string_view cubin);

std::optional<std::string> disassembleCubin(std::string_view cubin, Diagnostics& diagnostics);

}  // namespace oclc::inspect
