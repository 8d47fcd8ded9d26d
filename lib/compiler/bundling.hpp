#pragma once

#include "bundle/writer.hpp"
#include "compiler/plan.hpp"
#include "job/result.hpp"

namespace oclc::compiler {

/// What all artifacts of the plan's bundle share.
bundle::Program programOf(const Plan& plan);

/// The bytes of a plan's bundle. `results` are those of its jobs and then of its tunedPlansOf(), and none has
/// failed. Throws Failure where the plan's tuning does not suit them.
std::string bundleOf(const Plan& plan, const std::vector<Result>& results, bundle::Compression compression);

}  // namespace oclc::compiler
