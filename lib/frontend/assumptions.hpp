#pragma once

#include "frontend/includes/expander.hpp"

namespace oclc::frontend {

/// What code compiled from this source takes for granted.
bundle::Assumptions assumptionsOf(const Request& request, const Observations& seen,
                                  const ExpandedSource& expanded);

/// What the expanded text takes for granted: only that which chose its computed includes.
bundle::Assumptions sourceAssumptionsOf(const Request& request, const ExpandedSource& expanded,
                                        const bundle::Assumptions& compiled);

/// Lines to put before expanded text that no loader will see. They give the job's defines as defaults, and
/// refuse other values for the macros that are fixed.
std::string standaloneHeader(const Job& job, const bundle::Assumptions& source);

void warnOfUnverifiableMacros(const Observations& seen, const Options& options, Diagnostics& diagnostics);

}  // namespace oclc::frontend
