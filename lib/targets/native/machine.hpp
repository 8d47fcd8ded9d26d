#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Target/TargetMachine.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "job/diagnostic.hpp"
#include "job/dialect.hpp"
#include "job/job.hpp"

namespace llvm {
class PassBuilder;
}

namespace oclc::targets::native {

enum class Output { Assembly, Object };

/// LLVM's AMDGPU or NVPTX back end, set up for one processor and one job's options.
class Machine {
 public:
  /// Takes the triple, processor and features from the dialect. The processor must be one that LLVM knows.
  Machine(const Dialect& dialect, const Options& options);

  /// Runs LLVM's pipeline, with the back end's own passes in it. `extend` may register more.
  void optimize(llvm::Module& module, Diagnostics& diagnostics,
                const std::function<void(llvm::PassBuilder&)>& extend = {});

  /// Runs passes that are named as for `opt -passes`, which may be the back end's own.
  void run(llvm::Module& module, const char* passes, Diagnostics& diagnostics);
  void run(llvm::Function& function, const char* passes, Diagnostics& diagnostics);

  /// Returns nothing, with the cause diagnosed, where the back end refuses the module. Line tables
  /// reach the output only with -g. Generating code changes the module.
  std::optional<std::string> emit(llvm::Module& module, Output output, Diagnostics& diagnostics);

  bool isOptimizing() const { return optimizing_; }
  llvm::TargetMachine& target() { return *target_; }

 private:
  std::optional<std::string> generate(llvm::Module& module, Output output, Diagnostics& diagnostics);

  std::unique_ptr<llvm::TargetMachine> target_;
  bool optimizing_;
  std::string level_;
  bool debugInfo_;
};

/// Registers the back end for an amdgcn or nvptx triple, and no other: each costs start-up time.
const llvm::Target& backEnd(const std::string& triple);

}  // namespace oclc::targets::native
