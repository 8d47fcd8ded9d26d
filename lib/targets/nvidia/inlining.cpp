#include "targets/nvidia/inlining.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "analysis/unit.hpp"

namespace oclc::targets::nvidia {
namespace {

/// What a module would come to, if each function up to some size were inlined and nothing were simplified.
class Expansion {
 public:
  Expansion(const llvm::Module& module, uint64_t largest) : largest_(largest) {
    for (const llvm::Function& function : module)
      if (analysis::isKernel(function) || sizeOf(function) > largest) total_ += sizeOf(function);
  }

  uint64_t total() const { return total_; }

 private:
  uint64_t sizeOf(const llvm::Function& function) {
    if (auto [known, isNew] = sizes_.try_emplace(&function, 0); !isNew) return known->second;
    uint64_t size = 0;
    for (const llvm::Instruction& instruction : llvm::instructions(function)) {
      size += !instruction.isDebugOrPseudoInst();
      if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction); call && call->getCalledFunction())
        if (uint64_t callee = sizeOf(*call->getCalledFunction()); callee <= largest_) size += callee;
    }
    return sizes_[&function] = size;
  }

  uint64_t largest_;
  uint64_t total_ = 0;
  llvm::DenseMap<const llvm::Function*, uint64_t> sizes_;
};

}  // namespace

uint64_t largestInlinedFunction(const llvm::Module& module) {
  constexpr uint64_t mostGrowth = 400000;
  constexpr uint64_t least = 256;
  const uint64_t budget = Expansion(module, least).total() + mostGrowth;
  uint64_t largest = 1 << 16;
  while (largest > least && Expansion(module, largest).total() > budget) largest /= 2;
  return largest;
}

}  // namespace oclc::targets::nvidia
