#pragma once

#include <llvm/IR/Module.h>

#include <functional>

namespace oclc::analysis {

struct Retyping {
  /// The type that replaces this one, or null. It is applied inside arrays, structs, pointers and functions.
  std::function<llvm::Type*(llvm::Type*)> type = [](llvm::Type*) { return nullptr; };
  /// The constant that stands for one of a replaced type. It may itself be of a type that is replaced.
  std::function<llvm::Constant*(llvm::Constant*)> constant = [](llvm::Constant*) { return nullptr; };
  std::function<unsigned(unsigned)> addressSpace = [](unsigned space) { return space; };
};

/// Replaces types throughout a module, and leaves every instruction as it is otherwise. Returns false where
/// that moved a struct's member, in the module's data layout.
bool retype(llvm::Module& module, const Retyping& retyping);

}  // namespace oclc::analysis
