#include "targets/nvidia/wide_accesses.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

constexpr uint64_t widestAccess = 16;

/// The back end writes out a shorter copy by itself.
constexpr uint64_t leastLongCopy = 128;

bool isLongCopy(const MemIntrinsic& call) {
  const auto* length = dyn_cast<ConstantInt>(call.getLength());
  return isa<MemCpyInst, MemSetInst>(call) && !call.isVolatile() && length &&
         length->getValue().uge(leastLongCopy);
}

/// Does what the call does for `size` of its bytes.
void copyPart(IRBuilder<>& builder, const MemIntrinsic& call, Value* offset, uint64_t size) {
  auto at = [&](Value* base) { return builder.CreateInBoundsGEP(builder.getInt8Ty(), base, offset); };
  auto* part = cast<MemIntrinsic>(call.clone());
  part->setLength(ConstantInt::get(call.getLength()->getType(), size));
  part->setDest(at(call.getRawDest()));
  if (auto* copy = dyn_cast<MemCpyInst>(part)) copy->setSource(at(copy->getRawSource()));
  builder.Insert(part);
}

void splitCopy(MemIntrinsic& call) {
  constexpr uint64_t step = 4 * widestAccess;
  const uint64_t length = cast<ConstantInt>(call.getLength())->getZExtValue();
  const uint64_t inLoop = alignDown(length, step);
  // What else is said of the pointers holds for the whole length only.
  const Align to = commonAlignment(call.getDestAlign().valueOrOne(), step);
  auto* copy = dyn_cast<MemCpyInst>(&call);
  const Align from = copy ? commonAlignment(copy->getSourceAlign().valueOrOne(), step) : Align();
  call.setAttributes({});
  call.dropUnknownNonDebugMetadata();
  call.setDestAlignment(to);
  if (copy) copy->setSourceAlignment(from);

  BasicBlock* before = call.getParent();
  BasicBlock* after = before->splitBasicBlock(&call);
  BasicBlock* loop = BasicBlock::Create(call.getContext(), "", call.getFunction(), after);
  before->getTerminator()->replaceSuccessorWith(after, loop);
  IRBuilder<> builder(&call);
  if (inLoop < length) copyPart(builder, call, builder.getInt64(inLoop), length - inLoop);

  builder.SetInsertPoint(loop);
  PHINode* done = builder.CreatePHI(builder.getInt64Ty(), 2);
  copyPart(builder, call, done, step);
  Value* next = builder.CreateAdd(done, builder.getInt64(step));
  done->addIncoming(builder.getInt64(0), before);
  done->addIncoming(next, loop);
  builder.CreateCondBr(builder.CreateICmpEQ(next, builder.getInt64(inLoop)), after, loop);
  call.eraseFromParent();
}

}  // namespace

void alignPrivateVariables(Function& function) {
  const DataLayout& layout = function.getParent()->getDataLayout();
  for (Instruction& instruction : function.getEntryBlock())
    if (auto* variable = dyn_cast<AllocaInst>(&instruction);
        variable && layout.getTypeAllocSize(variable->getAllocatedType()) >= widestAccess)
      variable->setAlignment(std::max(variable->getAlign(), Align(widestAccess)));
}

void widenCopies(Function& function) {
  SmallVector<MemIntrinsic*> copies;
  for (Instruction& instruction : instructions(function))
    if (auto* call = dyn_cast<MemIntrinsic>(&instruction); call && isLongCopy(*call)) copies.push_back(call);
  for (MemIntrinsic* call : copies) splitCopy(*call);
}

}  // namespace oclc::targets::nvidia
