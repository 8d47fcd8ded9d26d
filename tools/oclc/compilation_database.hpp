#pragma once

#include <deque>

#include "outputs.hpp"

namespace oclc::tool {

/// Writes what -MJ and --compile-commands ask for. It needs no results, so an editor can read a kernel that
/// does not compile yet.
void writeCompilationDatabases(const std::deque<Output>& outputs);

}  // namespace oclc::tool
