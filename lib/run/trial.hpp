#pragma once

#include <string>
#include <vector>

#include "device/protocol.hpp"
#include "job/diagnostic.hpp"
#include "run/sizes.hpp"
#include "run/space.hpp"

namespace oclc::run {

enum class Outcome {
  Right,
  Differs,  ///< From the outputs of the trial that it is compared with.
  Wrong,    ///< Against --expect.
  OutOfBounds,
  NotCompiled,
  Skipped,  ///< Its target is not for this device, and another one is.
  Refused,
  Hung,
  Crashed,
};

/// The runs of one variant, from one target, at one local size.
struct Trial {
  Variant variant;
  std::string target;  ///< Empty where there is only one.
  Size global;
  Size local;
  Outcome outcome = Outcome::Right;
  Status status = Status::Done;
  std::vector<Diagnostic> diagnostics;
  device::LaunchAnswer answer;
  std::vector<uint64_t> nanoseconds;  ///< In ascending order.
  std::string printed;                ///< By the kernel's printf, or by the driver.
  bool isFinalist = false;            ///< Whether its times were taken in turn with those of its rivals.

  bool ran() const { return outcome <= Outcome::OutOfBounds; }
  uint64_t median() const { return nanoseconds[(nanoseconds.size() - 1) / 2]; }
  /// "local size 64, TILE=8".
  std::string label() const;
  void fail(Outcome how, Status code, std::vector<Diagnostic> causes);
};

/// Of the trials that are right, the one with the least median, and after it those that are within its noise.
/// Where there are finalists, the first is one of them.
std::vector<const Trial*> leadersOf(const std::vector<Trial>& trials);

}  // namespace oclc::run
