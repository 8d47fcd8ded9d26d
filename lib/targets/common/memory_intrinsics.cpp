#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include "analysis/address_spaces.hpp"
#include "analysis/llvm_version.hpp"
#include "targets/common/passes.hpp"

namespace oclc::targets {
namespace {

using namespace llvm;

// The translator clears memory by copying from a constant of that size, and constant memory is scarce.
constexpr uint64_t longestClearingByCopy = 1024;

Value* byteAt(IRBuilder<>& builder, Value* base, Value* index) {
  Type* bytes = analysis::pointerTo(builder.getInt8Ty(), base->getType()->getPointerAddressSpace());
  return builder.CreateInBoundsGEP(builder.getInt8Ty(), builder.CreatePointerCast(base, bytes), index);
}

/// Puts a loop over the call's length before it. `body` gets the count of bytes done.
void loopOverBytes(MemIntrinsic& call, function_ref<void(IRBuilder<>&, Value*)> body) {
  BasicBlock* before = call.getParent();
  BasicBlock* after = before->splitBasicBlock(&call);
  BasicBlock* loop = BasicBlock::Create(call.getContext(), "", call.getFunction(), after);
  Value* length = call.getLength();
  before->getTerminator()->eraseFromParent();
  IRBuilder<> builder(before);
  builder.SetCurrentDebugLocation(call.getDebugLoc());
  builder.CreateCondBr(builder.CreateIsNull(length), after, loop);

  builder.SetInsertPoint(loop);
  PHINode* done = builder.CreatePHI(length->getType(), 2);
  body(builder, done);
  Value* next = builder.CreateAdd(done, ConstantInt::get(length->getType(), 1));
  done->addIncoming(Constant::getNullValue(length->getType()), before);
  done->addIncoming(next, loop);
  builder.CreateCondBr(builder.CreateICmpEQ(next, length), after, loop);
}

/// Whether the destination lies above the source, so that copying upward would overwrite what is yet to be
/// read.
Value* mustCopyDownward(MemTransferInst& call) {
  IRBuilder<> builder(&call);
  unsigned to = call.getDestAddressSpace();
  unsigned from = call.getSourceAddressSpace();
  // On GPUs the generic space is 0, and the constant one 4.
  bool isSpir = Triple(call.getModule()->getTargetTriple()).isSPIR();
  unsigned generic = isSpir ? analysis::spirGenericSpace : 0;
  if (from == (isSpir ? analysis::spirConstantSpace : 4) || (to != from && to != generic && from != generic))
    return builder.getFalse();
  Type* common = analysis::pointerTo(builder.getInt8Ty(), to == from ? to : generic);
  auto address = [&](Value* pointer) {
    return builder.CreatePtrToInt(builder.CreatePointerBitCastOrAddrSpaceCast(pointer, common),
                                  call.getModule()->getDataLayout().getIntPtrType(common));
  };
  return builder.CreateICmpUGT(address(call.getRawDest()), address(call.getRawSource()));
}

void lower(MemIntrinsic& call) {
  auto* length = dyn_cast<ConstantInt>(call.getLength());
  if (length && length->isZero()) {
    call.eraseFromParent();
  } else if (auto* fill = dyn_cast<MemSetInst>(&call)) {
    auto* value = dyn_cast<ConstantInt>(fill->getValue());
    if (call.getIntrinsicID() == Intrinsic::memset && value && value->isZero() && length &&
        length->getValue().ule(longestClearingByCopy))
      return;
    loopOverBytes(call, [&](IRBuilder<>& builder, Value* done) {
      builder.CreateStore(fill->getValue(), byteAt(builder, call.getRawDest(), done), call.isVolatile());
    });
    call.eraseFromParent();
  } else if (call.getIntrinsicID() != Intrinsic::memcpy) {
    auto& move = cast<MemTransferInst>(call);
    Value* downward = mustCopyDownward(move);
    loopOverBytes(call, [&](IRBuilder<>& builder, Value* done) {
      Value* index =
          builder.CreateSelect(downward, builder.CreateAdd(call.getLength(), builder.CreateNot(done)), done);
      Value* byte = builder.CreateLoad(builder.getInt8Ty(), byteAt(builder, move.getRawSource(), index),
                                       call.isVolatile());
      builder.CreateStore(byte, byteAt(builder, call.getRawDest(), index), call.isVolatile());
    });
    call.eraseFromParent();
  }
}

template <typename Kind>
void lowerEach(Function& function) {
  SmallVector<Kind*> calls;
  for (Instruction& instruction : instructions(function))
    if (auto* call = dyn_cast<Kind>(&instruction)) calls.push_back(call);
  for (Kind* call : calls) lower(*call);
}

}  // namespace

void lowerMemoryIntrinsics(Function& function) { lowerEach<MemIntrinsic>(function); }

void lowerMemoryMoves(Function& function) { lowerEach<MemMoveInst>(function); }

}  // namespace oclc::targets
