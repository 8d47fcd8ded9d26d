#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "job/job.hpp"

namespace oclc {

/// The arguments that make `oclc` or `oclc check` do this job alone. They name no output.
std::vector<std::string> argumentsOf(const Job& job);

/// A command for a POSIX shell that does this job alone, and writes nothing.
std::string reproductionCommand(const Job& job);

/// Joins words, quoted so that a POSIX shell and splitCommand() read them back unchanged.
std::string joinCommand(const std::vector<std::string>& words);

/// Splits text into words as a POSIX shell does, with its quotes, backslashes and comments, but expands
/// nothing. Returns nothing where a quotation is left open.
std::optional<std::vector<std::string>> splitCommand(std::string_view text);

}  // namespace oclc
