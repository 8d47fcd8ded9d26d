#pragma once

#include <string>
#include <utility>
#include <vector>

namespace oclc::frontend {

/// The offsets from each #if to its #endif between which the text only enables or disables extensions. Which
/// branch is taken there changes no code: an artifact that uses an extension needs it anyway.
std::vector<std::pair<size_t, size_t>> findPragmaGuards(const std::string& text);

}  // namespace oclc::frontend
