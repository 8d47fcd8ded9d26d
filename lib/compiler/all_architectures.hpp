#pragma once

#include "compiler/plan.hpp"
#include "job/result.hpp"

// The targets amd:all, cubin:all and intel:all.
namespace oclc::compiler {

/// Puts the architectures in the place of each. One whose tools are missing stays, and its jobs fail as those
/// of a single architecture would.
void expandAllArchitectures(Plan& plan);

/// Whether the plan was given one.
bool namesAllArchitectures(const Plan& plan);

/// Whether the job has failed in a way that is no fault, if another architecture builds the program.
bool maySkip(const Plan& plan, const Job& job, const Result& result);

/// What stands for such a result: no artifact, and its first error as a warning.
Result skipped(const Job& job, Result failed);

/// Whether that made the result.
bool isSkipped(const Plan& plan, const Job& job, const Result& result);

}  // namespace oclc::compiler
