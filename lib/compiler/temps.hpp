#pragma once

#include <string>

#include "job/job.hpp"
#include "targets/pass_runner.hpp"

namespace oclc::compiler {

/// Writes the files of --save-temps for one job, each at once, so that they outlast a crash. Its functions
/// throw Failure.
class Temps : public targets::StageObserver {
 public:
  /// Makes the job's own folder, and removes the stages that an earlier run left there.
  explicit Temps(const Job& job);

  void observe(std::string_view stage, std::string_view extension, std::string_view text) override;

 private:
  std::string folder_;
  unsigned count_ = 0;
};

}  // namespace oclc::compiler
