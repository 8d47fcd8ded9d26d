#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PatternMatch.h>

#include "targets/spirv/legalize/types.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

/// A loop goes on while `condition` is nonzero, or while it is zero.
struct Test {
  Value* condition;
  bool stays;
};

/// An optimizer narrows a comparison of promoted values, and may make `i <= n` of `i < n + 1`.
bool isPromoted(const Value* value) {
  return isa<SExtInst, ZExtInst>(value) &&
         cast<Instruction>(value)->getOperand(0)->getType()->getScalarSizeInBits() < 32;
}

CmpInst::Predicate predicateToStay(const ICmpInst& comparison, bool stays) {
  return stays ? comparison.getPredicate() : comparison.getInversePredicate();
}

bool mayBeInclusive(const ICmpInst& comparison, bool stays) {
  Value* left = comparison.getOperand(0);
  Value* right = comparison.getOperand(1);
  if (!comparison.isRelational() || !left->getType()->isIntegerTy()) return false;
  if (isa<Constant>(left) || isa<Constant>(right))
    return match(isa<Constant>(left) ? right : left, m_Sub(m_ZExtOrSExt(m_Value()), m_ZExtOrSExt(m_Value())));
  return CmpInst::isNonStrictPredicate(predicateToStay(comparison, stays)) || isPromoted(left) ||
         isPromoted(right);
}

/// Follows a loop's test back to the comparisons that decide it, as a driver will after inlining.
class Tracer {
 public:
  void trace(Test test) {
    auto* instruction = dyn_cast<Instruction>(test.condition);
    if (!instruction || !seen_.insert({instruction, test.stays}).second) return;
    Value* inner = nullptr;
    if (match(instruction, m_Not(m_Value(inner)))) return trace({inner, !test.stays});
    if (auto* comparison = dyn_cast<ICmpInst>(instruction)) {
      if (mayBeInclusive(*comparison, test.stays)) inclusive.insert(comparison);
      if (comparison->isEquality() && match(comparison->getOperand(1), m_Zero()))
        trace({comparison->getOperand(0), predicateToStay(*comparison, test.stays) == CmpInst::ICMP_NE});
    } else if (isa<CastInst>(instruction) || instruction->isBitwiseLogicOp()) {
      for (Value* operand : instruction->operands()) trace({operand, test.stays});
    } else if (auto* merge = dyn_cast<PHINode>(instruction)) {
      for (Use& value : merge->incoming_values()) traceIncoming(*merge, value, test.stays);
    } else if (auto* load = dyn_cast<LoadInst>(instruction);
               load && isa<AllocaInst>(load->getPointerOperand())) {
      for (User* user : load->getPointerOperand()->users())
        if (auto* store = dyn_cast<StoreInst>(user)) trace({store->getValueOperand(), test.stays});
    } else if (auto* call = dyn_cast<CallInst>(instruction); call && call->getCalledFunction()) {
      for (BasicBlock& block : *call->getCalledFunction())
        if (auto* exit = dyn_cast<ReturnInst>(block.getTerminator()))
          trace({exit->getReturnValue(), test.stays});
    }
  }

  SmallSetVector<ICmpInst*, 4> inclusive;

 private:
  /// In Clang's form of `a && b`, a branch on `a` leads here with a constant.
  void traceIncoming(PHINode& merge, Use& value, bool stays) {
    auto* constant = dyn_cast<ConstantInt>(value);
    auto* branch = dyn_cast<BranchInst>(merge.getIncomingBlock(value)->getTerminator());
    if (!constant || !branch || !branch->isConditional()) return trace({value, stays});
    bool leadsHere = branch->getSuccessor(0) == merge.getParent();
    trace({branch->getCondition(), constant->isZero() != stays ? leadsHere : !leadsHere});
  }

  DenseSet<std::pair<Instruction*, unsigned>> seen_;
};

/// For `for (int i = a; i <= n; i += step)`, says that the step does not overflow. That claims nothing new:
/// the loop would next branch on the overflowed sum, which is undefined in the source too.
bool assumeNoOverflow(const Loop& loop, Test test) {
  auto* comparison = dyn_cast<ICmpInst>(test.condition);
  BasicBlock* latch = loop.getLoopLatch();
  if (!comparison || !latch || !latch->getSingleSuccessor()) return false;
  CmpInst::Predicate predicate = predicateToStay(*comparison, test.stays);
  if (!CmpInst::isSigned(predicate) || CmpInst::isStrictPredicate(predicate) ||
      !mayBeInclusive(*comparison, test.stays))
    return false;
  auto* counter = dyn_cast<PHINode>(comparison->getOperand(predicate == CmpInst::ICMP_SGE));
  Value* step = nullptr;
  if (!counter || counter->getParent() != loop.getHeader() ||
      !match(counter->getIncomingValueForBlock(latch), m_NSWAdd(m_Specific(counter), m_Value(step))))
    return false;

  Builder builder(latch->getTerminator());
  APInt highest = APInt::getSignedMaxValue(counter->getType()->getIntegerBitWidth());
  Value* holds = builder.CreateICmpNE(counter, builder.getInt(highest));
  builder.CreateAssumption(
      builder.CreateOr(holds, builder.CreateICmpNE(step, ConstantInt::get(step->getType(), 1))));
  return true;
}

/// Leaves the loop with no count of rounds that an optimizer could work out.
void hideOperands(ICmpInst& comparison) {
  Builder builder(&comparison);
  Value* zero = builder.CreateZExtOrTrunc(hiddenZero(builder), comparison.getOperand(0)->getType());
  for (Use& operand : comparison.operands()) operand = builder.CreateXor(operand, zero);
}

}  // namespace

void protectInclusiveLoops(Module& module) {
  Tracer tracer;
  for (Function& function : module) {
    if (function.size() < 2) continue;
    LoopInfo loops{DominatorTree(function)};
    for (BasicBlock& block : function) {
      const Loop* loop = loops.getLoopFor(&block);
      auto* branch = dyn_cast<BranchInst>(block.getTerminator());
      if (!loop || !branch || !loop->isLoopExiting(&block)) continue;
      Test test{branch->getCondition(), loop->contains(branch->getSuccessor(0))};
      if (&block != loop->getHeader() || !assumeNoOverflow(*loop, test)) tracer.trace(test);
    }
  }
  for (ICmpInst* comparison : tracer.inclusive) hideOperands(*comparison);
}

}  // namespace oclc::targets::spirv
