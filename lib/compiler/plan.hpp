#pragma once

#include <set>
#include <vector>

#include "compiler/job_options.hpp"
#include "job/job.hpp"

namespace oclc::compiler {

/// What a --config or a --for adds to some jobs.
struct AddedOptions {
  std::vector<Option> options;
  bundle::Settings settings;  ///< Those that the loader must know of.
};

struct TargetOptions {
  std::string pattern;
  AddedOptions added;
};

/// One program, for every combination of variant, config, profile and target.
struct Plan {
  Job common;  ///< Each job has these options, and what the lists below give it.
  std::vector<bundle::VariantAxis> variants;
  std::vector<bundle::Define> pinned;  ///< The one value that each of these variant macros has in this plan.
  std::vector<bundle::Tuning> tunings;
  std::vector<AddedOptions> configs;
  std::vector<Profile> profiles;
  std::vector<TargetName> targets;
  std::vector<TargetOptions> targetOptions;
  /// The targets that only an ':all' has named. One that cannot build the program is skipped, if another of
  /// its kind can.
  std::set<std::string> optionalTargets;
  bool isBuiltForKind =
      false;  ///< Whether an earlier run has shown that another can. For a plan of one target.
};

/// Combinations beyond this many in one plan are refused.
inline constexpr size_t maxJobsInPlan = 65536;

/// How many jobs the plan has, or more than maxJobsInPlan if that is too many to count.
size_t countJobs(const Plan& plan);

/// Targets vary fastest with the index, and the first variant macro slowest.
Job jobOf(const Plan& plan, size_t index);

/// The place among the plan's targets of the one in whose dialect 'source' is checked: SPIR-V, or else the
/// first that is compiled.
std::optional<size_t> siblingOfSource(const Plan& plan);

// These four throw a usage error where the plan cannot be carried out.

/// Refuses options that a target does not allow.
void checkTargets(const Plan& plan);

/// Refuses those, and too many jobs. Call it again after adding targets.
void checkPlan(const Plan& plan);

/// Makes the results those of a bundle, with the default targets if the plan has none.
void planBundle(Plan& plan);

/// Makes the result one file of this name, whose extension gives the target if the plan has none.
void planArtifact(Plan& plan, const std::string& path);

/// What a program and its files are named after.
std::string stemOf(const Input& input);

}  // namespace oclc::compiler
