#pragma once

#include <optional>
#include <vector>

#include "compiler/plan.hpp"

namespace oclc::scheduler {

/// The jobs of several plans, in order. Each is made when it is asked for, so that many cost little memory.
class JobList {
 public:
  JobList() = default;
  explicit JobList(const compiler::Plan& plan) { add(plan); }

  /// The plan must stay where it is.
  void add(const compiler::Plan& plan);

  size_t size() const { return size_; }
  Job operator[](size_t index) const;

  const compiler::Plan& planOf(size_t index) const { return *entryOf(index).plan; }

  /// The index after the jobs that build the same program as this one does, for other targets.
  size_t endOfTargets(size_t index) const;

  /// Two jobs that read their input alike. The worker that has done the first has the result of the second.
  struct Pair {
    size_t sibling;
    size_t source;
  };
  /// The pair that the job is part of, if any.
  std::optional<Pair> pairOf(size_t index) const;

 private:
  struct Entry {
    size_t firstJob;
    const compiler::Plan* plan;
  };
  const Entry& entryOf(size_t index) const;

  std::vector<Entry> entries_;
  size_t size_ = 0;
};

}  // namespace oclc::scheduler
