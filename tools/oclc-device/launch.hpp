#pragma once

#include <memory>

#include "session.hpp"

namespace oclc::device_tool {

/// Runs kernels on one device. It keeps the context, the recent programs, and the last launch for timing
/// it.
class Launcher {
 public:
  Launcher();
  ~Launcher();
  Launcher(const Launcher&) = delete;
  Launcher& operator=(const Launcher&) = delete;

  void launch(const Session& session, const LaunchRequest& request, LaunchAnswer& answer);
  /// The last launch must have succeeded.
  void time(const Session& session, const TimeRequest& request, TimeAnswer& answer);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace oclc::device_tool
