#include "targets/nvidia/optimize.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/CommandLine.h>

#include "analysis/unit.hpp"
#include "targets/nvidia/inlining.hpp"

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

/// Tells the optimizer the local size and the range of local ids, in a kernel that requires a size.
struct FoldRequiredSize : llvm::PassInfoMixin<FoldRequiredSize> {
  llvm::PreservedAnalyses run(llvm::Function& function, llvm::FunctionAnalysisManager&);
};

llvm::PreservedAnalyses FoldRequiredSize::run(llvm::Function& function, llvm::FunctionAnalysisManager&) {
  namespace ids = llvm::Intrinsic;
  constexpr std::array sizes{ids::nvvm_read_ptx_sreg_ntid_x, ids::nvvm_read_ptx_sreg_ntid_y,
                             ids::nvvm_read_ptx_sreg_ntid_z};
  constexpr std::array localIds{ids::nvvm_read_ptx_sreg_tid_x, ids::nvvm_read_ptx_sreg_tid_y,
                                ids::nvvm_read_ptx_sreg_tid_z};
  const llvm::MDNode* required = function.getMetadata("reqd_work_group_size");
  if (!required || !analysis::isKernel(function)) return llvm::PreservedAnalyses::all();

  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    for (unsigned dimension = 0; call && dimension < required->getNumOperands(); ++dimension) {
      auto* size = llvm::mdconst::extract<llvm::ConstantInt>(required->getOperand(dimension));
      if (call->getIntrinsicID() == sizes.at(dimension)) call->replaceAllUsesWith(size);
      if (call->getIntrinsicID() == localIds.at(dimension))
        call->setMetadata(
            llvm::LLVMContext::MD_range,
            llvm::MDBuilder(function.getContext()).createRange(llvm::APInt(32, 0), size->getValue()));
    }
  }
  return llvm::PreservedAnalyses::allInSet<llvm::CFGAnalyses>();
}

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
  ScopedOption partialLoops("unroll-partial-threshold", "250");
  // Most loops of unknown length are short, and batchLoads() and ptxas unroll those that gain.
  ScopedOption unknownLoops("unroll-runtime", "false");
  // An instruction costs the inliner 5, and for this target it multiplies the threshold by at least as much.
  const std::string threshold = std::to_string(largestInlinedFunction(module));
  ScopedOption calls("inline-threshold", threshold);
  ScopedOption coldCalls("inline-cold-callsite-threshold", threshold);
  machine.optimize(module, diagnostics, [](llvm::PassBuilder& builder) {
    builder.registerPeepholeEPCallback([](llvm::FunctionPassManager& passes, llvm::OptimizationLevel) {
      passes.addPass(FoldRequiredSize());
    });
  });
}

}  // namespace oclc::targets::nvidia
