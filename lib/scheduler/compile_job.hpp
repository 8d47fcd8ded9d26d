#pragma once

#include "scheduler/compilation.hpp"
#include "scheduler/recording_files.hpp"

namespace oclc::scheduler {

/// A job's part in a JobList::Pair. A follower comes right after its leader, or first in a new process.
enum class Role { Alone, Leader, Follower };

/// Does jobs in this process, one after another.
class Compiler {
 public:
  /// With an empty folder there is no cache.
  explicit Compiler(std::string cacheFolder) : cacheFolder_(std::move(cacheFolder)) {}

  Result compile(const Job& job, Role role);

 private:
  Result compileThroughCache(const Job& job, targets::Target& target, std::optional<Result> fromLeader);

  std::string cacheFolder_;
  Sharing sharing_;
  llvm::IntrusiveRefCntPtr<RecordingFiles> files_;  ///< With a cache, what the last compilation read.
};

}  // namespace oclc::scheduler
