#pragma once

#include <optional>
#include <string>
#include <vector>

#include "device/drivers.hpp"
#include "job/diagnostic.hpp"
#include "run/arguments.hpp"
#include "system/programs.hpp"

namespace oclc::run {

/// The runs of one variant at one local size.
struct Trial {
  std::vector<bundle::Define> variant;
  Size local;
  Status status = Status::Done;
  std::vector<Diagnostic> diagnostics;  ///< The first says why it failed, or how its outputs differ.
  device::LaunchAnswer answer;          ///< With its times in ascending order.
  std::string printed;                  ///< By the kernel's printf, or by the driver.

  bool ran() const { return status == Status::Done; }
  bool differs() const { return ran() && !diagnostics.empty(); }
  uint64_t median() const { return answer.nanoseconds[(answer.nanoseconds.size() - 1) / 2]; }
  /// "local size 64, TILE=8".
  std::string label() const;
};

struct SweepSettings {
  device::ChosenDevice device;
  Size global;
  std::vector<bundle::Define> defines;  ///< Asked of the loader, beside each variant's.
  std::vector<std::string> options;
  unsigned repeats = 5;
  unsigned seconds = 0;
  double tolerance = 1e-5;  ///< Relative, for floating outputs.
};

/// Runs one kernel of a bundle again and again, each trial in a process of its own.
class Sweep {
 public:
  Sweep(std::string_view bundle, SweepSettings settings);

  /// Adds a trial for each local size. Throws Failure.
  void run(const std::vector<bundle::Define>& variant, const bundle::Kernel& kernel,
           const std::vector<Value>& values, const std::vector<Size>& locals);

  const SweepSettings& settings() const { return settings_; }
  const std::string& kernel() const { return kernel_; }
  const std::vector<Trial>& trials() const { return trials_; }
  /// The writable buffers and images after the first trial that ran, with which the others are compared.
  const std::vector<Value>& outputs() const { return outputs_; }
  /// Null where none ran.
  const Trial* first() const;
  const Trial* fastest() const;

 private:
  void launch(Trial& trial, const bundle::Kernel& kernel, const std::vector<Value>& values);
  void takeOutputs(Trial& trial, const std::vector<Value>& values);

  SweepSettings settings_;
  std::string kernel_;
  system::ScratchFolder scratch_;
  std::vector<Trial> trials_;
  std::vector<Value> outputs_;
};

}  // namespace oclc::run
