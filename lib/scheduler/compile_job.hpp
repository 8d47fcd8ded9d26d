#pragma once

#include "scheduler/compilation.hpp"
#include "scheduler/recording_files.hpp"

namespace oclc::scheduler {

/// Does jobs in this process, one after another.
class Compiler {
 public:
  /// With an empty folder there is no cache. `checkedBodies` may be null.
  Compiler(std::string cacheFolder, frontend::CheckedBodies* checkedBodies)
      : cacheFolder_(std::move(cacheFolder)), sharing_{checkedBodies} {}

  /// If yieldsSource(job, *sourceJob) and that job comes next, it reads nothing again.
  Result compile(const Job& job, const Job* sourceJob);

 private:
  Result compileThroughCache(const Job& job, targets::Target& target, const Job* sourceJob);

  std::string cacheFolder_;
  Sharing sharing_;
  llvm::IntrusiveRefCntPtr<RecordingFiles> files_;  ///< What the last compilation read.
};

}  // namespace oclc::scheduler
