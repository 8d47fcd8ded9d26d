#pragma once

#include <vector>

#include "job/job.hpp"

namespace oclc::scheduler {

/// One program, for every combination of variant, profile and target.
struct Plan {
  Job common;  ///< Its variant, profile and target are replaced in each job.
  std::vector<bundle::VariantAxis> variants;
  std::vector<Profile> profiles;
  std::vector<TargetName> targets;
};

/// Combinations beyond this many in one plan are refused.
inline constexpr size_t maxJobsInPlan = 65536;

/// How many jobs the plan has, or more than maxJobsInPlan if that is too many to count.
size_t countJobs(const Plan& plan);

/// Targets vary fastest with the index, and the first variant macro slowest.
Job jobOf(const Plan& plan, size_t index);

}  // namespace oclc::scheduler
