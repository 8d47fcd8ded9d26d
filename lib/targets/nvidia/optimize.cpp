#include "targets/nvidia/optimize.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/CommandLine.h>

#include "targets/nvidia/byte_vectors.hpp"
#include "targets/nvidia/id_ranges.hpp"
#include "targets/nvidia/inlining.hpp"
#include "targets/nvidia/short_loops.hpp"

namespace oclc::targets::nvidia {
namespace {

/// Sets one of LLVM's options, which belong to the process, until the end of a scope.
class ScopedOption {
 public:
  ScopedOption(llvm::StringRef name, llvm::StringRef value)
      : option_(llvm::cl::getRegisteredOptions().lookup(name)) {
    if (option_) option_->addOccurrence(0, name, value);
  }
  ~ScopedOption() {
    if (option_) option_->reset();
  }
  ScopedOption(const ScopedOption&) = delete;
  ScopedOption& operator=(const ScopedOption&) = delete;

 private:
  llvm::cl::Option* option_;
};

/// Ends an option's scope where it stands in a pipeline.
struct EndOption : llvm::PassInfoMixin<EndOption> {
  std::optional<ScopedOption>& option;

  llvm::PreservedAnalyses run(llvm::Function&, llvm::FunctionAnalysisManager&) {
    option.reset();
    return llvm::PreservedAnalyses::all();
  }
};

/// A kernel's required size holds for its helpers only once they are inlined.
struct BoundIds : llvm::PassInfoMixin<BoundIds> {
  static llvm::PreservedAnalyses run(llvm::Function& function, llvm::FunctionAnalysisManager&) {
    boundIds(function);
    return llvm::PreservedAnalyses::allInSet<llvm::CFGAnalyses>();
  }
};

/// Plain variables are in registers by now.
bool hasPrivateArray(const llvm::Function& function) {
  return llvm::any_of(llvm::instructions(function), [](const llvm::Instruction& instruction) {
    return llvm::isa<llvm::AllocaInst>(instruction);
  });
}

}  // namespace

void optimize(llvm::Module& module, native::Machine& machine, Diagnostics& diagnostics) {
  // A private array stays in registers only if every loop over it is unrolled, and kernels are written for a
  // driver that unrolls far more than LLVM does. Elsewhere so much would only take registers.
  ScopedOption wholeLoops("unroll-threshold", llvm::any_of(module, hasPrivateArray) ? "1200" : "600");
  // It would stay in memory too if a helper's branches shared their last stores, through a chosen address.
  // So that waits until all is inlined and the arrays are gone.
  std::optional<ScopedOption> separateEnds(std::in_place, "simplifycfg-sink-common", "false");
  ScopedOption partialLoops("unroll-partial-threshold", "250");
  // Most loops of unknown length are short, and batchLoads() and ptxas unroll those that gain.
  ScopedOption unknownLoops("unroll-runtime", "false");
  // It would split the load of a vector of which a lane goes unused.
  ScopedOption wholeLoads("disable-vector-combine", "true");
  // An instruction costs the inliner 5, and for this target it multiplies the threshold by at least as much.
  const std::string threshold = std::to_string(largestInlinedFunction(module));
  ScopedOption calls("inline-threshold", threshold);
  ScopedOption coldCalls("inline-cold-callsite-threshold", threshold);
  // For a call in nested loops, LLVM takes this one even if it is the lower.
  ScopedOption hotCalls("locally-hot-callsite-threshold", threshold);
  machine.optimize(module, diagnostics, [&](llvm::PassBuilder& builder) {
    builder.registerPeepholeEPCallback([](llvm::FunctionPassManager& passes, llvm::OptimizationLevel) {
      passes.addPass(BoundIds());
      passes.addPass(SplitByteVectors());
    });
    builder.registerLateLoopOptimizationsEPCallback(
        [](llvm::LoopPassManager& passes, llvm::OptimizationLevel) {
          passes.addPass(KeepShortLoopsRolled());
        });
    builder.registerVectorizerStartEPCallback(
        [&](llvm::FunctionPassManager& passes, llvm::OptimizationLevel) {
          passes.addPass(EndOption{{}, separateEnds});
        });
  });
}

}  // namespace oclc::targets::nvidia
