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

std::optional<Step> asStep(Value* value, function_ref<bool(Value*)> isCounter) {
  auto* sum = dyn_cast<BinaryOperator>(value);
  if (!sum || !(sum->getType()->isIntegerTy(32) || sum->getType()->isIntegerTy(64))) return std::nullopt;
  bool adds = sum->getOpcode() == Instruction::Add;
  if (!adds && sum->getOpcode() != Instruction::Sub) return std::nullopt;
  for (unsigned side = 0; side < (adds ? 2 : 1); ++side) {
    Step step{sum, sum->getOperand(side), sum->getOperand(1 - side)};
    bool mayBeUnit = step.isCertain() || (adds && sum->hasNoSignedWrap() && !isa<Constant>(step.amount));
    if (mayBeUnit && isCounter(step.counter)) return step;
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
    test = testOf(loop, *block, step);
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

/// Looks through a merge of branches that each work out the same.
Value* commonValue(Value* value) {
  auto* merge = dyn_cast<PHINode>(value);
  auto* first = merge ? dyn_cast<BinaryOperator>(merge->getIncomingValue(0)) : nullptr;
  auto isAlike = [&](Value* other) {
    return isa<Instruction>(other) && first->isIdenticalTo(cast<Instruction>(other));
  };
  return first && all_of(merge->incoming_values(), isAlike) ? first : value;
}

void boundInRegisters(Function& function) {
  LoopInfo loops{DominatorTree(function)};
  for (const Loop* loop : loops.getLoopsInPreorder())
    for (PHINode& counter : loop->getHeader()->phis())
      for (Value* next : counter.incoming_values()) {
        std::optional<Step> step = asStep(commonValue(next), [&](Value* value) { return value == &counter; });
        if (!step || !needsAssumption(*loop, counter, *step)) continue;
        assumeNoWrap(*step,
                     next == step->sum ? step->sum : cast<PHINode>(next)->getParent()->getTerminator());
      }
}

bool isPrivate(const Value* pointer) {
  unsigned space = pointer->getType()->getPointerAddressSpace();
  return space == analysis::spirPrivateSpace || space == analysis::spirGenericSpace;
}

/// Whether `sum` may advance a counter that only the driver will put in a loop's register: one in memory, as
/// all are without optimization, in a vector's lane, or in a caller.
bool mayAdvance(Value* counter, const Instruction& sum) {
  bool hasConstant = any_of(sum.operands(), [](const Value* operand) { return isa<Constant>(operand); });
  const auto* load = dyn_cast<LoadInst>(counter);
  const Value* place = load ? load->getPointerOperand() : nullptr;
  return !isa<Constant>(counter) && any_of(sum.users(), [&](const User* user) {
    const auto* store = dyn_cast<StoreInst>(user);
    if (!hasConstant) return store && store->getPointerOperand() == place && isa<AllocaInst>(place);
    if (store) return place && isPrivate(place) && isPrivate(store->getPointerOperand());
    return isa<ReturnInst>(user) || (isa<InsertElementInst>(user) && isa<ExtractElementInst>(counter));
  });
}

}  // namespace

void boundCounters(Function& function) {
  bool countsInRegister = false;
  for (Instruction& sum : instructions(function)) {
    std::optional<Step> hidden = asStep(&sum, [&](Value* counter) { return mayAdvance(counter, sum); });
    if (hidden && sum.hasNoSignedWrap()) assumeNoWrap(*hidden, &sum);
    countsInRegister |= asStep(&sum, [](Value* counter) { return isa<PHINode>(counter); }).has_value();
  }
  if (countsInRegister) boundInRegisters(function);
}

}  // namespace oclc::targets::spirv
