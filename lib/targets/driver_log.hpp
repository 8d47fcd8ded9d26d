#pragma once

#include <string_view>
#include <vector>

#include "job/diagnostic.hpp"
#include "job/source_text.hpp"

namespace oclc::targets {

/// The errors and warnings in a build log of PoCL, Intel, Mesa, NVIDIA or ocloc, placed in the user's files.
/// `source` is what the driver was given, and is empty where that was not source. Lines that only tell of
/// progress give nothing, so a failed build may have no error here. A warning's rule is its flag where the
/// driver names one, and otherwise "driver-warning"; an error's is "driver-error".
std::vector<Diagnostic> parseDriverLog(std::string_view log, const SourceText& source = {});

/// Adds those diagnostics to a job's log. A warning obeys the -W options, by its own name and as
/// -Wdriver-warning, and is left out where it was diagnosed already.
void addDriverLog(std::string_view text, const SourceText& source, Diagnostics& diagnostics);

}  // namespace oclc::targets
