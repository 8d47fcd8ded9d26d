#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>

#include "compiler/compilation.hpp"

namespace oclc::compiler {

/// A job's part in a pair that reads its input alike: a bundle's 'source' follows its sibling. A
/// follower comes right after its leader, or first in a new process.
enum class Role { Alone, Leader, Follower };

/// Keeps results from one run to the next.
class ResultCache {
 public:
  /// Must read the user's files through its argument.
  using Build = llvm::function_ref<Result(llvm::vfs::FileSystem& files)>;
  enum class Reads { OwnFiles, FilesOfLastBuild };

  virtual ~ResultCache() = default;

  /// A kept result that still holds, or else that of `build`. `toolchain` is the target's.
  virtual Result findOrBuild(const Job& job, const std::vector<std::string>& toolchain, Reads reads,
                             Build build) = 0;
};

/// Gives a diagnostic and its notes the text of their lines, unless they have it, as Clang's do.
void addSourceLine(Diagnostic& diagnostic, const Job& job, llvm::vfs::FileSystem& files);

/// Does jobs in this process, one after another. Bad input may crash it, so scheduler::run is the safe way.
class Compiler {
 public:
  /// The cache must outlive it.
  explicit Compiler(ResultCache* cache = nullptr) : cache_(cache) {}

  /// Whatever is wrong with the job is in the result's status and diagnostics.
  Result compile(const Job& job, Role role = Role::Alone);

 private:
  Result build(const Job& job, targets::Target& target, std::optional<Result> fromLeader);

  ResultCache* cache_;
  Sharing sharing_;
};

}  // namespace oclc::compiler
