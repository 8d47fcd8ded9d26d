#pragma once

#include <deque>
#include <set>

#include "scheduler/scheduler.hpp"

namespace oclc::scheduler {

/// Hands results over in order. The failure of an architecture that an ':all' has named waits here, until it
/// is known whether another builds the program and this one is therefore skipped.
class ResultQueue {
 public:
  /// The arguments must outlive it.
  ResultQueue(const JobList& jobs, const ResultHandler& handle) : jobs_(jobs), handle_(handle) {}

  /// Takes the result of the next job.
  void add(Result result);

 private:
  struct Held {
    size_t index;
    Job job;
    Result result;
  };

  const JobList& jobs_;
  const ResultHandler& handle_;
  std::deque<Held> held_;
  size_t added_ = 0;
  size_t endOfTargets_ = 0;
  std::set<bundle::ArtifactKind> builtKinds_;
};

}  // namespace oclc::scheduler
