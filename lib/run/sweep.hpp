#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <deque>
#include <optional>
#include <vector>

#include "run/bench.hpp"
#include "run/comparison.hpp"
#include "run/journal.hpp"

namespace oclc::run {

struct SweepSettings : LaunchSettings {
  double tolerance = 1e-5;  ///< Relative, for floating outputs.
  std::vector<Expectation> expectations;
  unsigned workers = 1;
};

/// Tries one kernel's variants, and judges their outputs. Several processes build them and make their first
/// runs together. The timed runs have the device to themselves.
class Sweep {
 public:
  Sweep(SweepSettings settings, std::optional<Journal> journal);

  /// Adds a trial for each local size and program of some candidates from the front, and returns how many
  /// candidates that were. Throws Failure.
  size_t advance(llvm::ArrayRef<Candidate> candidates);

  /// Times the quickest trials and the reference again, in turn. A trial's own runs follow each other, so
  /// that one disturbance can shift them all.
  void runFinal();

  const SweepSettings& settings() const { return settings_; }
  const std::string& kernel() const { return kernel_; }
  const std::vector<Trial>& trials() const { return trials_; }
  /// How many candidates' trials came from the journal.
  size_t countResumed() const { return resumed_; }

  /// A trial with the writable buffers and images after it.
  struct Sample {
    Trial trial;
    std::vector<Value> outputs;
  };
  /// The first trial that ran and had no fault, with which the others are compared. Or else the first that
  /// ran.
  const std::optional<Sample>& reference() const { return reference_; }
  bool hasSoundReference() const { return reference_ && reference_->trial.outcome == Outcome::Right; }

 private:
  struct Lane;

  void addTrials(const Candidate& candidate, const std::vector<Trial>& trials);
  uint64_t keyOf(const Candidate& candidate) const;
  void runTogether(std::vector<Lane>& lanes);
  void conclude(Lane& lane, const Program& program, Sample sample);
  void judge(Sample& sample, const Lane& lane) const;

  SweepSettings settings_;
  std::optional<Journal> journal_;
  std::deque<Bench> benches_;
  std::string kernel_;
  std::vector<Trial> trials_;
  /// The place among the trials and the program of the reference, and then of the quickest so far.
  std::vector<std::pair<size_t, Program>> finalists_;
  std::optional<Sample> reference_;
  uint64_t referenceKey_ = 0;
  size_t resumed_ = 0;
};

}  // namespace oclc::run
