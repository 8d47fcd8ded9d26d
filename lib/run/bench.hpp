#pragma once

#include "device/drivers.hpp"
#include "run/candidate.hpp"

namespace oclc::run {

/// What all trials ask of the device.
struct LaunchSettings {
  device::ChosenDevice device;
  std::vector<bundle::Define> defines;  ///< Asked of the loader, beside each variant's.
  std::vector<std::string> options;
  unsigned repeats = 5;
  unsigned seconds = 0;
};

/// Runs trials in one process on the device, each in three steps: start, finish, and perhaps time. A step
/// that goes wrong fails the trial.
class Bench {
 public:
  /// The settings must outlive it.
  explicit Bench(const LaunchSettings& settings) : settings_(settings), connection_(settings.seconds) {}

  /// Begins the build and the first run, and does not wait for them.
  void start(const Program& program, Trial& trial);
  /// Returns the outputs of the first run.
  std::vector<Value> finish(const Program& program, Trial& trial);
  /// Adds so many times to the trial's.
  void time(Trial& trial, unsigned repeats);

  /// Whether the process has run another trial, whose kernel may have damaged it.
  bool isSecondHand() const { return launches_ > 1; }
  /// The next trial gets a new process.
  void renew() { connection_.close(); }

 private:
  const LaunchSettings& settings_;
  device::Connection connection_;
  system::ScratchFolder files_;
  std::shared_ptr<const std::string> written_;  ///< The bundle that is in the files.
  size_t launches_ = 0;
};

}  // namespace oclc::run
