#pragma once

#include <sys/types.h>

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "job/job.hpp"
#include "job/result.hpp"

namespace oclc::scheduler {

/// A forked process that does one job after another. LLVM and the translator may crash, abort or exit on
/// bad input; here that costs one job. The process and all that it started end with this object, or when
/// the parent dies in any way.
class Worker {
 public:
  /// Runs in the child, which sees the parent's memory as it was at the fork.
  using Task = std::function<Result(size_t index)>;

  explicit Worker(const Task& task);
  ~Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  void start(size_t index, Job job);

  /// Takes in what has arrived, without waiting. Returns the job's result once there is one, which is a
  /// failure where the process died or passed a limit.
  std::optional<Result> advance();

  /// They become readable when advance() has something to do, limits aside.
  std::array<int, 2> descriptors() const { return {channel_, messages_}; }
  bool alive() const { return process_ != 0; }
  bool busy() const { return busy_; }
  size_t index() const { return index_; }
  /// Whether it ended in a way that what an earlier job left behind might explain.
  bool diedAfterOthers(const Result& result) const {
    return !alive() && jobsStarted_ > 1 && result.diagnostics.front().rule != rules::timeout;
  }

 private:
  /// Ends the process and its children, and returns its wait status.
  int stop();
  Result failure(const char* rule, const std::string& message);

  pid_t process_ = 0;
  int channel_ = -1;   ///< Job numbers go down, and results come up.
  int messages_ = -1;  ///< The child's standard output and error.
  size_t inheritedBytes_;
  size_t jobsStarted_ = 0;
  bool busy_ = false;
  Job job_;
  size_t index_ = 0;
  std::chrono::steady_clock::time_point started_;
  std::chrono::steady_clock::time_point measured_;
  std::string received_;
  std::string printed_;
};

}  // namespace oclc::scheduler
