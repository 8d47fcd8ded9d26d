#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Local.h>

#include "analysis/address_spaces.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// A signed sum may not overflow, so it gives the same in 64 bits. So does a product, but GPUs are slow at
/// it.
BinaryOperator* asSignedSum(Value* value) {
  auto* sum = dyn_cast<BinaryOperator>(value);
  bool isSum = sum && (sum->getOpcode() == Instruction::Add || sum->getOpcode() == Instruction::Sub);
  return isSum && sum->hasNoSignedWrap() ? sum : nullptr;
}

bool hasConstant(const User& user) {
  return any_of(user.operands(), [](const Value* operand) { return isa<ConstantInt>(operand); });
}

/// With `i <= n` a driver must reckon with a counter that wraps, and gains nothing.
bool mayWrap(const User* user) {
  const auto* test = dyn_cast<ICmpInst>(user);
  return test && CmpInst::isNonStrictPredicate(test->getPredicate()) && !hasConstant(*test);
}

bool isCounter(Instruction& instruction) {
  auto* phi = dyn_cast<PHINode>(&instruction);
  BinaryOperator* step = nullptr;
  Value *start = nullptr, *stride = nullptr;
  return phi && matchSimpleRecurrence(phi, step, start, stride) && asSignedSum(step) &&
         none_of(phi->users(), mayWrap);
}

/// Private arrays mostly end in registers.
bool isMemoryAddress(const User* user) {
  const auto* address = dyn_cast<GetElementPtrInst>(user);
  return address && address->getAddressSpace() != analysis::spirPrivateSpace;
}

bool isIndex(const Instruction& instruction) {
  return isa<SExtInst>(instruction) && instruction.getType()->isIntegerTy(64) &&
         any_of(instruction.users(), isMemoryAddress);
}

class Widener {
 public:
  void addCounter(Instruction& counter) {
    for (SmallVector<Value*> pending{&counter}; !pending.empty();)
      for (User* user : pending.pop_back_val()->users())
        if (asSignedSum(user) && counting_.insert(user).second) pending.push_back(user);
  }

  /// Null where extending the value itself is as good.
  Value* widen(Value* value, unsigned depth = 0) {
    constexpr unsigned maxDepth = 16;
    BinaryOperator* sum = asSignedSum(value);
    if (!sum || depth > maxDepth || !(counting_.count(sum) || hasConstant(*sum))) return nullptr;
    if (Value* known = wide_.lookup(sum)) return known;
    IRBuilder<> builder(sum);
    SmallVector<Value*, 2> terms;
    for (Value* term : sum->operands()) {
      Value* wide = widen(term, depth + 1);
      terms.push_back(wide ? wide : builder.CreateSExt(term, builder.getInt64Ty()));
    }
    return wide_[sum] = builder.CreateBinOp(sum->getOpcode(), terms[0], terms[1]);
  }

 private:
  DenseSet<Value*> counting_;  ///< The sums that hold a loop's counter.
  DenseMap<Value*, Value*> wide_;
};

}  // namespace

void widenIndices(Function& function) {
  Widener widener;
  SmallVector<Instruction*> indices;
  for (Instruction& instruction : instructions(function)) {
    if (isIndex(instruction)) indices.push_back(&instruction);
    if (isCounter(instruction)) widener.addCounter(instruction);
  }
  SmallVector<WeakTrackingVH> replaced;
  for (Instruction* index : indices) {
    if (Value* wide = widener.widen(index->getOperand(0))) {
      index->replaceAllUsesWith(wide);
      replaced.push_back(index);
    }
  }
  RecursivelyDeleteTriviallyDeadInstructions(replaced);
}

}  // namespace oclc::targets::spirv
