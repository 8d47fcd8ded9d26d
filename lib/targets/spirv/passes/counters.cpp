#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

#include "analysis/address_spaces.hpp"
#include "targets/spirv/passes/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

BinaryOperator* asIncrement(Value* value) {
  bool isWide = value->getType()->isIntegerTy(32) || value->getType()->isIntegerTy(64);
  return isWide && match(value, m_Add(m_Value(), m_One())) ? dyn_cast<BinaryOperator>(value) : nullptr;
}

void assumeNoWrap(BinaryOperator& step) {
  unsigned bits = step.getType()->getIntegerBitWidth();
  APInt highest = step.hasNoSignedWrap() ? APInt::getSignedMaxValue(bits) : APInt::getMaxValue(bits);
  IRBuilder<> builder(&step);
  builder.CreateAssumption(builder.CreateICmpNE(step.getOperand(0), builder.getInt(highest)));
}

/// What must hold for a loop to go on, as in `counter <= bound`.
struct Test {
  CmpInst::Predicate predicate = CmpInst::BAD_ICMP_PREDICATE;
  Value* bound = nullptr;
  bool isOfStep = false;  ///< As in `++counter <= bound`.
};

Test testOf(const Loop& loop, const BasicBlock& exiting, const BinaryOperator& step) {
  const auto* branch = dyn_cast<BranchInst>(exiting.getTerminator());
  if (!branch) return {};
  Value* condition = nullptr;
  bool isNegated = match(branch->getCondition(), m_Not(m_Value(condition)));
  const auto* test = dyn_cast<ICmpInst>(isNegated ? condition : branch->getCondition());
  if (!test) return {};
  bool staysIfTrue = loop.contains(branch->getSuccessor(0)) != isNegated;
  CmpInst::Predicate predicate = staysIfTrue ? test->getPredicate() : test->getInversePredicate();
  for (unsigned side : {0, 1})
    if (const Value* counted = test->getOperand(side); counted == &step || counted == step.getOperand(0))
      return {side ? CmpInst::getSwappedPredicate(predicate) : predicate, test->getOperand(1 - side),
              counted == &step};
  return {};
}

bool isCompared(const Value* value, unsigned depth = 3) {
  return any_of(value->users(), [&](const User* user) {
    return isa<ICmpInst>(user) ||
           (depth && isa<CastInst, BinaryOperator>(user) && isCompared(user, depth - 1));
  });
}

bool needsAssumption(const Loop& loop, const PHINode& counter, const BinaryOperator& step) {
  SmallVector<BasicBlock*> exiting;
  loop.getExitingBlocks(exiting);
  Test test;
  for (const BasicBlock* block : exiting) {
    test = testOf(loop, *block, step);
    if (test.bound && (isa<Constant>(test.bound) || ICmpInst::isLT(test.predicate))) return false;
  }
  if (step.hasNoSignedWrap()) return isCompared(&counter);
  if (exiting.size() != 1 || test.predicate != CmpInst::ICMP_ULE) return false;

  // An unsigned counter may wrap. But if its highest value passes the test, so does any, and the loop never
  // ends.
  auto isZeroOrStep = [&](Value* value) { return value == &step || match(value, m_Zero()); };
  bool isTestedFirst = exiting.front() == loop.getHeader() && step.getParent() != loop.getHeader();
  bool isTestedAfter = test.isOfStep && exiting.front() == loop.getLoopLatch();
  bool hoisted = false;
  return (isTestedFirst || isTestedAfter) && all_of(counter.incoming_values(), isZeroOrStep) &&
         loop.makeLoopInvariant(test.bound, hoisted);
}

void boundInRegisters(Function& function) {
  LoopInfo loops{DominatorTree(function)};
  for (const Loop* loop : loops.getLoopsInPreorder())
    for (PHINode& counter : loop->getHeader()->phis())
      for (Value* next : counter.incoming_values())
        if (BinaryOperator* step = asIncrement(next);
            step && step->getOperand(0) == &counter && needsAssumption(*loop, counter, *step))
          assumeNoWrap(*step);
}

/// Without optimization, every variable is in memory.
bool countsInMemory(BinaryOperator& step) {
  auto* load = dyn_cast<LoadInst>(step.getOperand(0));
  if (!load || !step.hasNoSignedWrap()) return false;
  unsigned space = load->getPointerAddressSpace();
  return space != analysis::globalSpace && space != analysis::localSpace &&
         any_of(step.users(), [&](User* user) {
           return match(user, m_Store(m_Specific(&step), m_Specific(load->getPointerOperand())));
         });
}

}  // namespace

void boundCounters(Function& function) {
  bool countsInRegister = false;
  for (Instruction& instruction : instructions(function)) {
    BinaryOperator* step = asIncrement(&instruction);
    if (step && countsInMemory(*step)) assumeNoWrap(*step);
    countsInRegister |= step && isa<PHINode>(step->getOperand(0));
  }
  if (countsInRegister) boundInRegisters(function);
}

}  // namespace oclc::targets::spirv
