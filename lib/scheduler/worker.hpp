#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "job/job.hpp"
#include "job/result.hpp"
#include "system/child_process.hpp"

namespace oclc::scheduler {

/// A process that does one job after another, within each job's limits. LLVM and the translator may crash,
/// abort or exit on bad input; here that costs one job.
class Worker {
 public:
  /// Runs in the child, which sees the parent's memory as it was at the fork.
  using Task = std::function<Result(size_t index)>;

  explicit Worker(const Task& task);

  /// The worker must be alive and not busy.
  void start(size_t index, Job job);

  /// Takes in what has arrived, without waiting. Returns the job's result once there is one, which is a
  /// failure where the process died or passed a limit.
  std::optional<Result> advance();

  const system::ChildProcess& process() const { return process_; }
  bool alive() const { return process_.alive(); }
  bool busy() const { return busy_; }
  size_t index() const { return index_; }
  /// Whether it ended in a way that what an earlier job left behind might explain.
  bool diedAfterOthers(const Result& result) const {
    return !alive() && jobsStarted_ > 1 && result.diagnostics.front().rule != rules::timeout;
  }

 private:
  Result failure(const char* rule, const std::string& message);

  system::ChildProcess process_;
  size_t jobsStarted_ = 0;
  bool busy_ = false;
  Job job_;
  size_t index_ = 0;
  std::chrono::steady_clock::time_point started_;
  std::chrono::steady_clock::time_point measured_;
};

}  // namespace oclc::scheduler
