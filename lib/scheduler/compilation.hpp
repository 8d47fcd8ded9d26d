#pragma once

#include "targets/target.hpp"

namespace llvm::vfs {
class FileSystem;
}

namespace oclc::scheduler {

/// Takes a job's inputs through the front end, the checks and the target.
Result runCompilation(const Job& job, targets::Target& target, llvm::vfs::FileSystem& files);

}  // namespace oclc::scheduler
