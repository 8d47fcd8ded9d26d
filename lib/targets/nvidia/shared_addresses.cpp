#include "targets/nvidia/shared_addresses.hpp"

#include <llvm/ADT/DepthFirstIterator.h>
#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Local.h>

#include "analysis/llvm_version.hpp"
#include "targets/nvidia/address_spaces.hpp"

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

/// The constant term of a sum, or of the start of a recurrence.
APInt constantTermOf(const SCEV* sum) {
  if (const auto* constant = dyn_cast<SCEVConstant>(sum)) return constant->getAPInt();
  APInt term = APInt::getZero(sum->getType()->getIntegerBitWidth());
  if (const auto* recurrence = dyn_cast<SCEVAddRecExpr>(sum)) return constantTermOf(recurrence->getStart());
  if (const auto* terms = dyn_cast<SCEVAddExpr>(sum))
    for (const SCEV* each : terms->operands()) term += constantTermOf(each);
  return term;
}

/// Local and constant memory are so small that the low 32 bits of an offset tell which byte it means. In
/// those, it does not matter whether the sums in an index overflow.
const SCEV* offsetInMemory(Value& address, ScalarEvolution& evolution) {
  const SCEV* offset = evolution.removePointerBase(evolution.getSCEV(&address));
  unsigned space = address.getType()->getPointerAddressSpace();
  if (space != localSpace && space != constantSpace) return offset;
  return evolution.getTruncateOrNoop(offset, Type::getInt32Ty(address.getContext()));
}

/// The optimizer writes a sum without carries as `or`, which hides the terms of an index.
void restoreSums(Value* index, const DataLayout& layout, SmallPtrSetImpl<Value*>& seen) {
  auto* operation = dyn_cast<Instruction>(index);
  if (!operation || !seen.insert(operation).second) return;
  constexpr unsigned linear[] = {Instruction::Add,  Instruction::Sub,   Instruction::Mul,
                                 Instruction::Shl,  Instruction::Or,    Instruction::SExt,
                                 Instruction::ZExt, Instruction::Trunc, Instruction::GetElementPtr};
  if (!is_contained(linear, operation->getOpcode())) return;
  Value* left = operation->getOperand(0);
  bool isSum = operation->getOpcode() == Instruction::Or &&
               haveNoCommonBitsSet(left, operation->getOperand(1), layout);
  for (Value* operand : operation->operands()) restoreSums(operand, layout, seen);
  if (!isSum) return;
  Value* sum =
      IRBuilder<>(operation).CreateAdd(operation->getOperand(0), operation->getOperand(1), "", true, true);
  operation->replaceAllUsesWith(sum);
  seen.insert(sum);
}

struct Access {
  Instruction* instruction;
  APInt constant;
};

}  // namespace

void shareAddresses(Function& function) {
  SmallPtrSet<Value*, 32> seen;
  for (Instruction& instruction : instructions(function))
    if (Value* address = getLoadStorePointerOperand(&instruction))
      restoreSums(address, function.getParent()->getDataLayout(), seen);

  TargetLibraryInfoImpl noLibrary{Triple(function.getParent()->getTargetTriple())};
  TargetLibraryInfo library(noLibrary);
  AssumptionCache assumptions(function);
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  ScalarEvolution evolution(function, library, assumptions, dominators, loops);

  // By the base, and the variable part of the offset. In this order, an access that does not dominate the one
  // at hand dominates no later one.
  DenseMap<std::pair<const SCEV*, const SCEV*>, Access> leaders;
  SmallVector<std::pair<Access, Instruction*>> followers;
  for (DomTreeNode* node : depth_first(dominators.getRootNode())) {
    for (Instruction& instruction : *node->getBlock()) {
      Value* address = getLoadStorePointerOperand(&instruction);
      if (!address || isa<Constant>(address) || address->getType()->getPointerAddressSpace() == genericSpace)
        continue;
      const SCEV* offset = offsetInMemory(*address, evolution);
      Access access{&instruction, constantTermOf(offset)};
      const SCEV* variable = evolution.getMinusSCEV(offset, evolution.getConstant(access.constant));
      Access& leader =
          leaders.try_emplace({evolution.getPointerBase(evolution.getSCEV(address)), variable}, access)
              .first->second;
      BasicBlock* leaderBlock = leader.instruction->getParent();
      if (!dominators.dominates(leaderBlock, node->getBlock()) ||
          loops.getLoopFor(leaderBlock) != loops.getLoopFor(node->getBlock()))
        leader = access;
      APInt distance = access.constant - leader.constant;
      // An instruction has room for so many bits.
      if (leader.instruction != &instruction && distance.isSignedIntN(24))
        followers.push_back({{&instruction, distance}, leader.instruction});
    }
  }

  SmallVector<WeakTrackingVH> replaced;
  for (auto& [follower, leader] : followers) {
    IRBuilder<> builder(follower.instruction);
    Use& address = follower.instruction->getOperandUse(isa<StoreInst>(follower.instruction));
    replaced.push_back(address.get());
    address = builder.CreateGEP(builder.getInt8Ty(), getLoadStorePointerOperand(leader),
                                builder.getInt64(follower.constant.getSExtValue()));
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(replaced);
}

}  // namespace oclc::targets::nvidia
