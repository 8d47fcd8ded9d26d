#pragma once

#include <vector>

#include "job/job.hpp"

namespace oclc::compiler {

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

// These three throw a usage error where the plan cannot be carried out.

/// Refuses too many jobs, and options that a target does not allow. Call it again after adding targets.
void checkPlan(const Plan& plan);

/// Makes the results those of a bundle, with the default targets if the plan has none.
void planBundle(Plan& plan);

/// Makes the result one file of this name, whose extension gives the target if the plan has none.
void planArtifact(Plan& plan, const std::string& path);

/// What a program and its files are named after.
std::string stemOf(const Input& input);

}  // namespace oclc::compiler
