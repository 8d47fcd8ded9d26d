#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/LowerAtomic.h>

#include "analysis/llvm_version.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

bool hasInstruction(const AtomicRMWInst& atomic) {
  return atomic.getType()->isIntegerTy() && atomic.getOperation() != AtomicRMWInst::Nand &&
         atomic.getOperation() <= AtomicRMWInst::UMin;
}

void replaceWithLoop(AtomicRMWInst& atomic) {
  BasicBlock* before = atomic.getParent();
  BasicBlock* after = before->splitBasicBlock(atomic.getNextNode());
  BasicBlock* loop = before->splitBasicBlock(&atomic);
  IRBuilder<> builder(before->getTerminator());
  Type* bits = builder.getIntNTy(atomic.getModule()->getDataLayout().getTypeSizeInBits(atomic.getType()));
  Value* address = builder.CreatePointerCast(atomic.getPointerOperand(),
                                             analysis::pointerTo(bits, atomic.getPointerAddressSpace()));

  builder.SetInsertPoint(&atomic);
  PHINode* expected = builder.CreatePHI(bits, 2);
  Value* old = builder.CreateBitOrPointerCast(expected, atomic.getType());
  Value* updated = builder.CreateBitOrPointerCast(
      buildAtomicRMWValue(atomic.getOperation(), builder, old, atomic.getValOperand()), bits);
  Value* attempt =
      builder.CreateAtomicCmpXchg(address, expected, updated, atomic.getAlign(), atomic.getOrdering(),
                                  AtomicOrdering::Monotonic, atomic.getSyncScopeID());
  // A first guess of zero fails at worst once, and then tells the true value.
  expected->addIncoming(Constant::getNullValue(bits), before);
  expected->addIncoming(builder.CreateExtractValue(attempt, 0), loop);
  builder.CreateCondBr(builder.CreateExtractValue(attempt, 1), after, loop);
  atomic.replaceAllUsesWith(old);
  atomic.getNextNode()->eraseFromParent();
  atomic.eraseFromParent();
}

}  // namespace

void lowerAtomics(Function& function) {
  SmallVector<AtomicRMWInst*> lacking;
  for (Instruction& instruction : instructions(function))
    if (auto* atomic = dyn_cast<AtomicRMWInst>(&instruction); atomic && !hasInstruction(*atomic))
      lacking.push_back(atomic);
  for (AtomicRMWInst* atomic : lacking) replaceWithLoop(*atomic);
}

void removeHints(Function& function) {
  // The translator would write MaxByteOffset, of SPIR-V 1.1.
  function.removeRetAttr(Attribute::Dereferenceable);
  for (Argument& argument : function.args()) argument.removeAttr(Attribute::Dereferenceable);
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    if (!isa<FreezeInst>(instruction)) continue;
    // SPIR-V has no poison, and only its OpUndef may differ from one use to the next.
    Value* value = instruction.getOperand(0);
    instruction.replaceAllUsesWith(isa<UndefValue>(value) ? Constant::getNullValue(value->getType()) : value);
    instruction.eraseFromParent();
  }
}

void copyMergedConversions(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    const auto* call = dyn_cast<CallInst>(&instruction);
    StringRef name = call ? call->getCalledOperand()->getName() : "";
    auto isMerge = [](const Use& use) { return isa<PHINode>(use.getUser()); };
    if (!name.contains("convert_") || !(name.contains("_sat") || name.contains("_rt")) ||
        none_of(instruction.uses(), isMerge))
      continue;
    Instruction* copy =
        SelectInst::Create(ConstantInt::getTrue(function.getContext()), &instruction, &instruction);
    copy->insertAfter(&instruction);
    instruction.replaceUsesWithIf(copy, isMerge);
  }
}

void splatSelects(Function& function) {
  for (Instruction& instruction : instructions(function)) {
    auto* select = dyn_cast<SelectInst>(&instruction);
    if (!select || !select->getType()->isVectorTy() || select->getCondition()->getType()->isVectorTy())
      continue;
    select->setCondition(IRBuilder<>(select).CreateVectorSplat(
        cast<VectorType>(select->getType())->getElementCount(), select->getCondition()));
  }
}

}  // namespace oclc::targets::spirv
