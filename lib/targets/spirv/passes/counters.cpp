#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PatternMatch.h>

#include <optional>

#include "analysis/address_spaces.hpp"
#include "targets/spirv/passes/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

/// A sum that adds one to `counter`, or may prove to once a driver has inlined and propagated constants.
struct Step {
  BinaryOperator* sum;
  Value* counter;
  Value* amount;

  Constant* unit() const {
    return ConstantInt::getSigned(sum->getType(), sum->getOpcode() == Instruction::Add ? 1 : -1);
  }
  bool isCertain() const { return amount == unit(); }
};

std::optional<Step> asStep(Value* value, function_ref<bool(const Step&)> fits) {
  auto* sum = dyn_cast<BinaryOperator>(value);
  if (!sum || !(sum->getType()->isIntegerTy(32) || sum->getType()->isIntegerTy(64))) return std::nullopt;
  bool adds = sum->getOpcode() == Instruction::Add;
  if (!adds && sum->getOpcode() != Instruction::Sub) return std::nullopt;
  for (unsigned side = 0; side < (adds ? 2 : 1); ++side) {
    Step step{sum, sum->getOperand(side), sum->getOperand(1 - side)};
    bool mayBeUnit = step.isCertain() || (adds && sum->hasNoSignedWrap() && !isa<Constant>(step.amount));
    if (mayBeUnit && fits(step)) return step;
  }
  return std::nullopt;
}

void assumeNoWrap(const Step& step, Instruction* place) {
  unsigned bits = step.sum->getType()->getIntegerBitWidth();
  APInt highest = step.sum->hasNoSignedWrap() ? APInt::getSignedMaxValue(bits) : APInt::getMaxValue(bits);
  IRBuilder<> builder(place);
  Value* holds = builder.CreateICmpNE(step.counter, builder.getInt(highest));
  if (!step.isCertain()) holds = builder.CreateOr(holds, builder.CreateICmpNE(step.amount, step.unit()));
  builder.CreateAssumption(holds);
}

/// What must hold for a loop to go on, as in `counter <= bound`.
struct Test {
  CmpInst::Predicate predicate = CmpInst::BAD_ICMP_PREDICATE;
  Value* bound = nullptr;
  bool isOfStep = false;  ///< As in `++counter <= bound`.
};

Test testOf(const Loop& loop, const BasicBlock& exiting, const Step& step) {
  const auto* branch = dyn_cast<BranchInst>(exiting.getTerminator());
  if (!branch) return {};
  Value* condition = nullptr;
  bool isNegated = match(branch->getCondition(), m_Not(m_Value(condition)));
  const auto* test = dyn_cast<ICmpInst>(isNegated ? condition : branch->getCondition());
  if (!test) return {};
  bool staysIfTrue = loop.contains(branch->getSuccessor(0)) != isNegated;
  CmpInst::Predicate predicate = staysIfTrue ? test->getPredicate() : test->getInversePredicate();
  for (unsigned side : {0, 1})
    if (const Value* counted = test->getOperand(side); counted == step.sum || counted == step.counter)
      return {side ? CmpInst::getSwappedPredicate(predicate) : predicate, test->getOperand(1 - side),
              counted == step.sum};
  return {};
}

bool isCompared(const Value* value, unsigned depth = 3) {
  return any_of(value->users(), [&](const User* user) {
    const auto* call = dyn_cast<CallInst>(user);
    bool mayBeInlined = call && call->getCalledFunction() && !call->getCalledFunction()->isDeclaration();
    return isa<ICmpInst, BranchInst>(user) ||
           (depth && (mayBeInlined || isa<CastInst, BinaryOperator>(user)) && isCompared(user, depth - 1));
  });
}

bool needsAssumption(const Loop& loop, const PHINode& counter, const Step& step) {
  SmallVector<BasicBlock*> exiting;
  loop.getExitingBlocks(exiting);
  Test test;
  for (const BasicBlock* block : exiting) {
    if (Test here = testOf(loop, *block, step); here.bound) test = here;
    if (test.bound && (isa<Constant>(test.bound) || ICmpInst::isLT(test.predicate))) return false;
  }
  // A sum of what the loop reads is no counter, and a use of it would keep the loop from being vectorized.
  if (!test.bound && !loop.isLoopInvariant(step.amount)) return false;
  if (step.sum->hasNoSignedWrap()) return isCompared(&counter);
  if (exiting.size() != 1 || test.predicate != CmpInst::ICMP_ULE) return false;

  // An unsigned counter may wrap. But if its highest value passes the test, so does any, and the loop never
  // ends.
  auto isZeroOrStep = [&](Value* value) { return value == step.sum || match(value, m_Zero()); };
  bool isTestedFirst = exiting.front() == loop.getHeader() && step.sum->getParent() != loop.getHeader();
  bool isTestedAfter = test.isOfStep && exiting.front() == loop.getLoopLatch();
  bool hoisted = false;
  return (isTestedFirst || isTestedAfter) && all_of(counter.incoming_values(), isZeroOrStep) &&
         loop.makeLoopInvariant(test.bound, hoisted);
}

/// The ways in which a round of a loop changes its counter.
struct Rounds {
  SmallVector<Step, 2> steps;
  bool allAddOne = true;
  SmallPtrSet<const Value*, 8> seen;

  void add(Value* next, const PHINode& counter) {
    if (!seen.insert(next).second) return;
    if (auto* merge = dyn_cast<PHINode>(next); merge && merge->getParent() != counter.getParent()) {
      for (Value* each : merge->incoming_values()) add(each, counter);
      return;
    }
    std::optional<Step> step = asStep(next, [&](const Step& each) { return each.counter == &counter; });
    allAddOne &= step && step->isCertain() && step->sum->hasNoSignedWrap();
    if (step) steps.push_back(*step);
  }
};

void bound(const Loop& loop, PHINode& counter) {
  Rounds rounds;
  for (const Use& next : counter.incoming_values())
    if (loop.contains(counter.getIncomingBlock(next))) rounds.add(next, counter);
  if (rounds.steps.empty() || !needsAssumption(loop, counter, rounds.steps.front())) return;

  const Step& step = rounds.steps.front();
  if (rounds.steps.size() == 1 && is_contained(counter.incoming_values(), step.sum)) {
    assumeNoWrap(step, step.sum);
  } else if (rounds.allAddOne && loop.getExitingBlock() == loop.getHeader()) {
    // An assumption in each branch would not reach the loop's test, and provokes the fault.
    for (BasicBlock* body : successors(loop.getHeader()))
      if (loop.contains(body) && body->getSinglePredecessor())
        assumeNoWrap(step, &*body->getFirstInsertionPt());
  }
}

void boundInRegisters(Function& function) {
  LoopInfo loops{DominatorTree(function)};
  for (const Loop* loop : loops.getLoopsInPreorder())
    for (PHINode& counter : loop->getHeader()->phis()) bound(*loop, counter);
}

bool mayBePrivate(const Value* pointer) {
  unsigned space = pointer->getType()->getPointerAddressSpace();
  return space == analysis::spirPrivateSpace || space == analysis::spirGenericSpace;
}

/// Any other is a plain sum, whose loop an assumption would only keep from being vectorized.
bool isComparedVariable(const Value* place) {
  return isa<AllocaInst>(place) &&
         any_of(place->users(), [](const User* user) { return isa<LoadInst>(user) && isCompared(user, 0); });
}

/// Whether it may advance a signed counter that only the driver will put in a loop's register: one in memory,
/// as all are without optimization, in a vector's lane, or in a caller.
bool mayAdvance(const Step& step) {
  if (!step.sum->hasNoSignedWrap() || isa<Constant>(step.counter)) return false;
  const auto* load = dyn_cast<LoadInst>(step.counter);
  const Value* place = load ? load->getPointerOperand() : nullptr;
  return any_of(step.sum->users(), [&](const User* user) {
    const auto* store = dyn_cast<StoreInst>(user);
    if (!step.isCertain()) return store && store->getPointerOperand() == place && isComparedVariable(place);
    if (store) return place && mayBePrivate(place) && mayBePrivate(store->getPointerOperand());
    return isa<ReturnInst>(user) || (isa<InsertElementInst>(user) && isa<ExtractElementInst>(step.counter));
  });
}

}  // namespace

void boundCounters(Function& function) {
  bool countsInRegister = false;
  for (Instruction& sum : instructions(function)) {
    if (std::optional<Step> hidden = asStep(&sum, mayAdvance)) assumeNoWrap(*hidden, &sum);
    countsInRegister |= asStep(&sum, [](const Step& step) { return isa<PHINode>(step.counter); }).has_value();
  }
  if (countsInRegister) boundInRegisters(function);
}

}  // namespace oclc::targets::spirv
