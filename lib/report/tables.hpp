#pragma once

#include <string>
#include <vector>

#include "report/run.hpp"

// What the text and the Markdown report both show.
namespace oclc::report {

/// The first row holds the headings.
using Table = std::vector<std::vector<std::string>>;

/// A row for each file and variant, and a column for each target and profile.
Table matrixTable(const Run& run);
Table changesTable(const Run& run);

/// "3 checks: 1 pass, 2 fail".
std::string tally(const Run& run);

/// Sentences that say which columns a driver built, and which were only judged against a profile.
std::vector<std::string> methodNotes(const Run& run);

/// One command for each distinct way to fail.
std::vector<std::string> reproductions(const Run& run);

}  // namespace oclc::report
