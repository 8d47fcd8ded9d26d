#include "targets/nvidia/load_batches.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/LoopSimplify.h>
#include <llvm/Transforms/Utils/LoopUtils.h>

#include <optional>

#include "targets/nvidia/address_spaces.hpp"
#include "targets/nvidia/registers.hpp"

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

/// A loop that goes on at least while `counter + step < bound`.
struct Stride {
  PHINode* counter;
  Value* step;
  Value* bound;
  bool isSigned;
};

std::optional<Stride> strideOf(const Loop& loop) {
  auto* branch = dyn_cast<BranchInst>(loop.getLoopLatch()->getTerminator());
  if (!branch || loop.getExitingBlock() != loop.getLoopLatch()) return std::nullopt;
  auto* test = dyn_cast<ICmpInst>(branch->getCondition());
  if (!test) return std::nullopt;
  CmpInst::Predicate goesOn =
      branch->getSuccessor(0) == loop.getHeader() ? test->getPredicate() : test->getInversePredicate();
  Value* tested = test->getOperand(0);
  Value* bound = test->getOperand(1);
  if (loop.isLoopInvariant(tested)) {
    std::swap(tested, bound);
    goesOn = CmpInst::getSwappedPredicate(goesOn);
  }
  bool holdsBelowBound = ICmpInst::isLT(goesOn) || ICmpInst::isLE(goesOn) || goesOn == CmpInst::ICMP_NE;
  if (!holdsBelowBound || !loop.isLoopInvariant(bound) ||
      !(tested->getType()->isIntegerTy(32) || tested->getType()->isIntegerTy(64)))
    return std::nullopt;

  for (PHINode& counter : loop.getHeader()->phis()) {
    auto* next = dyn_cast<BinaryOperator>(counter.getIncomingValueForBlock(loop.getLoopLatch()));
    if (!next || next->getOpcode() != Instruction::Add || !is_contained(next->operands(), &counter)) continue;
    Value* step = next->getOperand(next->getOperand(0) == &counter);
    if ((tested == next || tested == &counter) && loop.isLoopInvariant(step))
      return Stride{&counter, step, bound, CmpInst::isSigned(goesOn)};
  }
  return std::nullopt;
}

bool mayWriteGlobalMemory(const Instruction& instruction) {
  return instruction.mayWriteToMemory() && any_of(instruction.operands(), [](const Value* operand) {
           return operand->getType()->isPointerTy() &&
                  operand->getType()->getPointerAddressSpace() != localSpace &&
                  !isa<AllocaInst>(getUnderlyingObject(operand));
         });
}

/// How many rounds are worth running at once. That is one where their loads could not overtake their stores.
unsigned roundsPerBatch(const Loop& loop, const DominatorTree& dominators) {
  constexpr unsigned mostRounds = 16;
  constexpr unsigned mostInstructions = 400;
  constexpr unsigned mostRegisters = 32;

  unsigned instructions = 0;
  unsigned registers = 0;
  bool writes = false;
  bool loadsMayAlias = false;
  for (const BasicBlock* block : loop.blocks()) {
    for (const Instruction& instruction : block->instructionsWithoutDebug()) {
      if (const auto* call = dyn_cast<CallBase>(&instruction);
          call && (call->isConvergent() || call->cannotDuplicate()))
        return 1;
      instructions += !isa<PHINode>(instruction);
      writes |= mayWriteGlobalMemory(instruction);
      const auto* load = dyn_cast<LoadInst>(&instruction);
      if (!load || !load->isSimple() || load->getPointerAddressSpace() != globalSpace ||
          !dominators.dominates(block, loop.getLoopLatch()))
        continue;
      registers += divideCeil(block->getModule()->getDataLayout().getTypeStoreSize(load->getType()), 4);
      const auto* buffer = dyn_cast<Argument>(getUnderlyingObject(load->getPointerOperand()));
      loadsMayAlias |= !buffer || !buffer->hasNoAliasAttr();
    }
  }
  if (registers == 0 || (writes && loadsMayAlias)) return 1;
  unsigned rounds = std::min({mostRounds, mostInstructions / instructions, mostRegisters / registers});
  return 1U << Log2_32(std::max(rounds, 1U));
}

/// From a counter below this, `rounds` rounds are certain. It is the least integer where none are.
Value* batchLimit(IRBuilder<>& builder, const Stride& stride, unsigned rounds) {
  Type* type = stride.step->getType();
  unsigned width = type->getIntegerBitWidth();
  auto constant = [&](const APInt& value) { return ConstantInt::get(type, value); };
  Value* isStepSafe =
      builder.CreateICmpULT(stride.step, constant(APInt::getSignedMaxValue(width).udiv(rounds)));
  Value* distance = builder.CreateMul(stride.step, ConstantInt::get(type, rounds - 1));
  Value* least = constant(stride.isSigned ? APInt::getSignedMinValue(width) : APInt::getMinValue(width));
  Value* hasRoom = builder.CreateICmp(stride.isSigned ? CmpInst::ICMP_SGE : CmpInst::ICMP_UGE, stride.bound,
                                      builder.CreateAdd(least, distance));
  return builder.CreateSelect(builder.CreateAnd(isStepSafe, hasRoom),
                              builder.CreateSub(stride.bound, distance), least);
}

/// Puts a loop of `rounds` copies of the body before the loop, which then does only the rest.
void prependBatches(Loop& loop, const Stride& stride, unsigned rounds) {
  BasicBlock* header = loop.getHeader();
  BasicBlock* latch = loop.getLoopLatch();
  BasicBlock* exit = loop.getExitBlock();
  BasicBlock* entry = loop.getLoopPreheader();
  BasicBlock* decision = SplitBlock(entry, entry->getTerminator());
  BasicBlock* rest = SplitBlock(decision, decision->getTerminator());
  IRBuilder<> builder(entry->getTerminator());
  Value* limit = batchLimit(builder, stride, rounds);

  decision->getTerminator()->eraseFromParent();
  builder.SetInsertPoint(decision);
  DenseMap<PHINode*, Value*> carried;  // What each of the header's phis is in the next round.
  for (PHINode& phi : header->phis()) {
    PHINode* outer = builder.CreatePHI(phi.getType(), 2);
    outer->addIncoming(phi.getIncomingValueForBlock(rest), entry);
    phi.setIncomingValueForBlock(rest, outer);
    carried[&phi] = outer;
  }
  Value* isFull = builder.CreateICmp(stride.isSigned ? CmpInst::ICMP_SLT : CmpInst::ICMP_ULT,
                                     carried[stride.counter], limit);
  Instruction* pending = builder.CreateCondBr(isFull, header, rest);

  for (unsigned round = 1; round <= rounds; ++round) {
    ValueToValueMapTy copies;
    SmallVector<BasicBlock*> blocks;
    for (BasicBlock* block : loop.blocks()) {
      blocks.push_back(CloneBasicBlock(block, copies, "", header->getParent()));
      blocks.back()->moveBefore(rest);
      copies[block] = blocks.back();
    }
    for (PHINode& phi : header->phis()) {
      cast<Instruction>(copies[&phi])->eraseFromParent();
      copies[&phi] = carried[&phi];
    }
    remapInstructionsInBlocks(blocks, copies);
    // The scopes of `restrict` that the body opens hold for one round each.
    SmallVector<MDNode*> scopes;
    identifyNoAliasScopesToClone(loop.getBlocks(), scopes);
    cloneAndAdaptNoAliasScopes(scopes, blocks, header->getContext(), "");
    auto copyOf = [&](Value* value) -> Value* { return copies.count(value) ? &*copies[value] : value; };
    for (PHINode& phi : header->phis()) carried[&phi] = copyOf(phi.getIncomingValueForBlock(latch));

    auto* first = cast<BasicBlock>(copyOf(header));
    auto* last = cast<BasicBlock>(copyOf(latch));
    pending->replaceSuccessorWith(header, first);
    if (round < rounds) {
      last->getTerminator()->eraseFromParent();
      pending = IRBuilder<>(last).CreateBr(header);
      continue;
    }
    last->getTerminator()->replaceSuccessorWith(first, decision);
    for (PHINode& phi : header->phis())
      cast<PHINode>(phi.getIncomingValueForBlock(rest))->addIncoming(carried[&phi], last);
    for (PHINode& result : exit->phis())
      result.addIncoming(copyOf(result.getIncomingValueForBlock(latch)), last);
  }
  // The back end would give each load a counter of its own, and so take many registers.
  hideValue(*cast<PHINode>(stride.counter->getIncomingValueForBlock(rest)));
}

}  // namespace

void batchLoads(Function& function) {
  DominatorTree dominators(function);
  LoopInfo loops(dominators);
  for (Loop* loop : loops)
    simplifyLoop(loop, &dominators, &loops, nullptr, nullptr, nullptr, /*PreserveLCSSA=*/false);
  struct Plan {
    Loop* loop;
    unsigned rounds;
  };
  SmallVector<Plan> plans;
  for (Loop* loop : loops.getLoopsInPreorder()) {
    if (!loop->isInnermost() || !loop->isLoopSimplifyForm() || (hasUnrollTransformation(loop) & TM_Disable))
      continue;
    unsigned rounds = roundsPerBatch(*loop, dominators);
    if (rounds == 1 || !strideOf(*loop)) continue;
    formLCSSA(*loop, dominators, &loops, nullptr);
    plans.push_back({loop, rounds});
  }
  // A loop may be one of hundreds that unrolling has made.
  constexpr unsigned mostRoundsInAll = 256;
  for (auto [loop, wanted] : plans) {
    const unsigned most = std::min<unsigned>(wanted, mostRoundsInAll / plans.size());
    if (most < 2) break;
    loop->setLoopAlreadyUnrolled();
    // Smaller batches take most of the rest.
    for (unsigned rounds = most; rounds > 1; rounds /= 4)
      if (std::optional<Stride> stride = strideOf(*loop)) prependBatches(*loop, *stride, rounds);
  }
}

}  // namespace oclc::targets::nvidia
