#pragma once

#include "frontend/request.hpp"

namespace oclc::frontend {

/// Gives a note for each macro with several values that these files only test for being defined, so that all
/// its variants are the same. No option makes that an error.
void noteValuesNeverRead(const Request& request, const std::vector<std::string>& files,
                         Diagnostics& diagnostics);

}  // namespace oclc::frontend
