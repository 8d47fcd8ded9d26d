#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include "frontend/request.hpp"
#include "targets/target.hpp"

namespace oclc::scheduler {

/// The work that a job has in common with others.
struct Sharing {
  frontend::CheckedBodies* checkedBodies = nullptr;
  const Job* sourceJob = nullptr;      ///< One for which yieldsSource() holds, if its result is wanted.
  std::optional<Result> sourceResult;  ///< Set only if that job succeeds.
};

/// Whether a job reads its input exactly as a job for the target 'source' does.
bool yieldsSource(const Job& job, const Job& sourceJob);

/// Reads, links, checks and builds. The user's files are read through `files`.
Result runCompilation(const Job& job, targets::Target& target, llvm::vfs::FileSystem& files,
                      Sharing& sharing);

}  // namespace oclc::scheduler
