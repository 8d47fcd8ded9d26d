#pragma once

#include <set>

#include "frontend/invocation/observations.hpp"
#include "frontend/request.hpp"
#include "job/source_text.hpp"

namespace oclc::frontend {

struct ExpandedSource {
  SourceText source;  ///< Without the job's defines.
  /// Why the text would not read as the source does.
  std::vector<Diagnostic> refusals;
  uint64_t hash = 0;  ///< Of the files' text, whatever their paths.
  std::vector<std::string> dependencies;
  std::vector<uint32_t> identifiers;  ///< As hashes, from every branch.
  std::set<std::string> fixedMacros;  ///< Those that chose a computed include.
};

/// Inlines the includes of every branch, starting from what the preprocessor was seen to do.
ExpandedSource expandIncludes(const Request& request, const Observations& seen);

}  // namespace oclc::frontend
