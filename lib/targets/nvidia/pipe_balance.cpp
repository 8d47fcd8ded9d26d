#include "targets/nvidia/pipe_balance.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>

#include "targets/nvidia/address_spaces.hpp"
#include "targets/nvidia/inline_ptx.hpp"

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

bool isShiftOrRotation(const Value& value) {
  if (const auto* call = dyn_cast<IntrinsicInst>(&value))
    return call->getIntrinsicID() == Intrinsic::fshl || call->getIntrinsicID() == Intrinsic::fshr;
  return isa<BinaryOperator>(value) && cast<BinaryOperator>(value).isShift();
}

/// An estimate of the machine instructions that a block becomes.
class Workload {
 public:
  explicit Workload(BasicBlock& block) {
    for (Instruction& instruction : block.instructionsWithoutDebug()) count(instruction);
  }

  /// The last additions of those sums of three whose splitting evens out the pipes, spread over the block.
  SmallVector<Instruction*> sumsToSplit() const {
    constexpr int leastWorthSplitting = 8;
    const int all = static_cast<int>(sumsOfThree_.size());
    // Each split takes one instruction from the logic pipe, and gives the other pipe two.
    const int wanted = std::min(all, (onLogicPipe_ - elsewhere_) / 3);
    SmallVector<Instruction*> sums;
    for (int64_t index = 0; wanted >= leastWorthSplitting && index < wanted; ++index)
      sums.push_back(sumsOfThree_[index * all / wanted]);
    return sums;
  }

 private:
  void count(Instruction& instruction) {
    // Code that waits for memory gains nothing.
    constexpr int memoryCost = 4;
    const int words = instruction.getType()->isIntegerTy(64) ? 2 : 1;
    if (instruction.getOpcode() == Instruction::Add && instruction.getType()->isIntegerTy(32))
      countAddition(instruction);
    else if (instruction.isBitwiseLogicOp())  // ptxas merges logic into that of its one user.
      onLogicPipe_ += instruction.hasOneUse() && instruction.user_back()->isBitwiseLogicOp() ? 0 : words;
    else if (isShiftOrRotation(instruction))
      onLogicPipe_ += words;
    else if (instruction.mayReadOrWriteMemory())
      elsewhere_ += memoryCost;
    else if (!isa<PHINode, CastInst>(instruction))
      elsewhere_ += words;
  }

  void countAddition(Instruction& addition) {
    auto mergesWith = [&](auto isKind) {
      return any_of(addition.operands(),
                    [&](const Value* term) { return term->hasOneUse() && isKind(*term); });
    };
    const bool extendsSum = mergesWith([&](const Value& term) { return sumsOfTwo_.contains(&term); });
    // The instruction that shifts can add a term too.
    if (mergesWith(isShiftOrRotation)) {
      if (extendsSum) sumsOfTwo_.insert(&addition);
    } else if (extendsSum) {
      sumsOfThree_.push_back(&addition);
      ++onLogicPipe_;
      --elsewhere_;
    } else {
      sumsOfTwo_.insert(&addition);
      ++elsewhere_;
    }
  }

  int onLogicPipe_ = 0;
  int elsewhere_ = 0;
  SmallPtrSet<const Value*, 32> sumsOfTwo_;
  SmallVector<Instruction*> sumsOfThree_;
};

bool accessesLocalMemory(Instruction& instruction) {
  return isa<LoadInst, StoreInst>(instruction) && getLoadStoreAddressSpace(&instruction) == localSpace;
}

/// Every launch has a group.
Value* opaqueOne(Function& function) {
  IRBuilder<> builder(&*function.getEntryBlock().getFirstInsertionPt());
  Value* groups = builder.CreateIntrinsic(Intrinsic::nvvm_read_ptx_sreg_nctaid_x, {}, {});
  return callPureAssembly(builder, "min.u32 $0, $1, 1;", "=r,r", groups);
}

}  // namespace

void balancePipes(Function& function) {
  if (any_of(instructions(function), accessesLocalMemory)) return;
  Value* one = nullptr;
  for (BasicBlock& block : function) {
    for (Instruction* sum : Workload(block).sumsToSplit()) {
      if (!one) one = opaqueOne(function);
      IRBuilder<> builder(sum);
      sum->replaceAllUsesWith(callPureAssembly(builder, "mad.lo.u32 $0, $1, $2, $3;", "=r,r,r,r",
                                               {sum->getOperand(0), one, sum->getOperand(1)}));
      sum->eraseFromParent();
    }
  }
}

}  // namespace oclc::targets::nvidia
