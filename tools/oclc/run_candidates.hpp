#pragma once

#include "arguments.hpp"
#include "compiler/plan.hpp"
#include "job/result.hpp"
#include "run/sweep.hpp"

namespace oclc::tool {

/// The names and paths of --save or --expect.
std::vector<std::pair<std::string, std::string>> namedFiles(const Arguments& arguments, Opt option);

/// The path without its "npy:", and whether it had that.
std::pair<std::string, bool> splitNpy(const std::string& path);

/// Makes what `oclc run` tries of each variant: its programs, sizes and arguments.
class CandidateMaker {
 public:
  /// The plan has the one input's contents and, unless that is a bundle, the targets. The arguments must
  /// outlive this.
  CandidateMaker(const Arguments& arguments, compiler::Plan plan, const run::SweepSettings& settings,
                 std::vector<std::string> written);

  const std::string& programName() const { return programName_; }
  const run::VariantSpace& space() const { return *space_; }

  /// One program's job and its result, without the artifact.
  using Build = std::pair<Job, Result>;

  /// Compiles these variants of the space together, and adds to `builds` in the order of the candidates'
  /// programs. A mistake in the command line throws Failure for the first variant that compiles, and fails
  /// any later one alone.
  std::vector<run::Candidate> make(size_t first, size_t count, std::vector<Build>& builds);

 private:
  void takeBundleMacros();
  run::Macros macrosOf(const run::Variant& variant) const;
  compiler::Plan planOf(const run::Variant& variant, const TargetName& target) const;
  void describe(run::Program& program, std::string& misfit) const;
  void bind(run::Candidate& candidate);
  std::shared_ptr<const run::Inputs> inputsFor(const run::Program& program);

  const Arguments& arguments_;
  compiler::Plan plan_;
  run::LaunchSettings settings_;
  std::vector<std::string> written_;
  std::shared_ptr<const std::string> bundle_;  ///< Where that is the input.
  std::string programName_;
  run::Macros fixed_;
  std::vector<bundle::LocalSize> tunedSizes_;
  std::optional<run::VariantSpace> space_;
  run::Size commonGlobal_;  ///< None where it depends on the variant.
  std::string lastInputsKey_;
  std::shared_ptr<const run::Inputs> lastInputs_;
};

}  // namespace oclc::tool
