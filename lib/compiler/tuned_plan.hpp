#pragma once

#include "compiler/plan.hpp"
#include "job/tuning_file.hpp"

// What --tuning makes of a plan.
namespace oclc::compiler {

/// Gives the plan the entries that are for its program, and pins their macros to the default variant. Such a
/// macro need not be a --variant: then a -D gives its default, or else the first entry. Throws a usage error
/// that names the path.
void applyTuning(const std::vector<TunedKernel>& entries, const std::string& path, Plan& plan);

/// One plan for each tuned variant but the default, which is the plan's own. Each has only the targets and
/// profiles which its entries may serve, since one device's best variant is often beyond another's limits.
std::vector<Plan> tunedPlansOf(const Plan& plan);

}  // namespace oclc::compiler
