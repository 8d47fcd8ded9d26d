#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include "frontend/request.hpp"
#include "targets/target.hpp"

namespace oclc::compiler {

/// The work that a job has in common with others.
struct Sharing {
  targets::Probes probes;
  bool wantsSource = false;            ///< Whether the same job with the target 'source' comes next.
  std::optional<Result> sourceResult;  ///< Set only if that job succeeds.
};

/// Reads, links, checks and builds. The user's files are read through `files`.
Result runCompilation(const Job& job, targets::Target& target, llvm::vfs::FileSystem& files,
                      Sharing& sharing);

}  // namespace oclc::compiler
