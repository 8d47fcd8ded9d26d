#pragma once

#include <sys/types.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace oclc::system {

/// A fork of this process that answers one request after another, on a large stack. It and all that it
/// started end with this object, or when the parent dies in any way.
class ChildProcess {
 public:
  /// Runs in the child, which sees the parent's memory as it was at the fork.
  using Task = std::function<std::string(size_t request)>;

  static constexpr size_t keptOutputBytes = 2000;

  /// Throws Failure where no process can be started.
  explicit ChildProcess(const Task& task);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// The answer to the last request must have been received.
  void send(size_t request);
  /// Takes in what has arrived, without waiting, and returns the answer once it is whole. Stops a child
  /// that has hung up.
  std::optional<std::string> receive();
  /// Ends the child and its own children, if it is still alive.
  void stop();

  bool alive() const { return process_ != 0; }
  /// Why a child that is no longer alive ended: "Segmentation fault".
  std::string ending() const;
  /// The start of what it has written to standard output and error since the last request.
  const std::string& output() const { return output_; }
  /// What it and its descendants hold beyond what it inherited.
  size_t memoryBytes() const;

  /// Returns when receive() has something to do for one of them, or after the time.
  static void waitForAny(const std::vector<const ChildProcess*>& children, std::chrono::milliseconds time);

 private:
  void collectOutput();

  pid_t process_ = 0;
  int channel_ = -1;   ///< Requests go down, and answers come up.
  int messages_ = -1;  ///< The child's standard output and error.
  int waitStatus_ = 0;
  size_t inheritedBytes_;
  std::string received_;
  std::string output_;
};

}  // namespace oclc::system
