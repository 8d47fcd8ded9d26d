#include "bounds/pointer_holders.hpp"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Transforms/Scalar/SROA.h>

namespace oclc::bounds {
namespace {

using namespace llvm;

bool holdsPointer(const Type* type) { return type->isPointerTy() || any_of(type->subtypes(), holdsPointer); }

/// Whether the address is only ever read and written at constant offsets within the variable's bytes.
bool staysWithin(const Value& address, int64_t offset, int64_t size, const DataLayout& layout) {
  auto fits = [&](uint64_t bytes) {
    return offset >= 0 && offset <= size && bytes <= uint64_t(size - offset);
  };
  return all_of(address.users(), [&](const User* user) {
    if (const auto* step = dyn_cast<GetElementPtrInst>(user)) {
      APInt more(layout.getIndexTypeSizeInBits(step->getType()), 0);
      return step->accumulateConstantOffset(layout, more) && more.isSignedIntN(32) &&
             staysWithin(*step, offset + more.getSExtValue(), size, layout);
    }
    if (isa<BitCastInst, AddrSpaceCastInst>(user)) return staysWithin(*user, offset, size, layout);
    if (const auto* store = dyn_cast<StoreInst>(user))
      return store->getValueOperand() != &address &&
             fits(layout.getTypeStoreSize(store->getValueOperand()->getType()));
    if (const auto* block = dyn_cast<MemIntrinsic>(user)) {
      const auto* length = dyn_cast<ConstantInt>(block->getLength());
      return length && fits(length->getZExtValue());
    }
    return isa<LoadInst>(user) && fits(layout.getTypeStoreSize(user->getType()));
  });
}

void runScalarReplacement(Function& kernel) {
  FunctionAnalysisManager analyses;
  analyses.registerPass([] { return AssumptionAnalysis(); });
  analyses.registerPass([] { return DominatorTreeAnalysis(); });
  analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  analyses.registerPass([] { return TargetIRAnalysis(); });
#if LLVM_VERSION_MAJOR >= 16
  SROAPass(SROAOptions::PreserveCFG).run(kernel, analyses);
#else
  SROAPass().run(kernel, analyses);
#endif
}

/// Returns how many variables the kernel then has that are structures with pointers.
size_t splitOnce(Function& kernel) {
  const DataLayout& layout = kernel.getParent()->getDataLayout();
  // SROA drops an access that is out of bounds, but leaves alone a variable whose address becomes a number.
  SmallVector<Instruction*> pins;
  for (Instruction& instruction : make_early_inc_range(kernel.getEntryBlock())) {
    auto* slot = dyn_cast<AllocaInst>(&instruction);
    if (!slot || (holdsPointer(slot->getAllocatedType()) &&
                  staysWithin(*slot, 0, int64_t(layout.getTypeAllocSize(slot->getAllocatedType())), layout)))
      continue;
    IRBuilder<> builder(kernel.getEntryBlock().getTerminator());
    pins.push_back(cast<Instruction>(builder.CreatePtrToInt(slot, builder.getInt64Ty())));
  }
  runScalarReplacement(kernel);
  for (Instruction* pin : pins) pin->eraseFromParent();
  return count_if(kernel.getEntryBlock(), [](const Instruction& instruction) {
    return isa<AllocaInst>(instruction) && holdsPointer(cast<AllocaInst>(instruction).getAllocatedType());
  });
}

}  // namespace

void splitPointerHolders(Function& kernel) {
  // One that is split may have held the address of the next.
  for (size_t before = SIZE_MAX, left = 0; (left = splitOnce(kernel)) != 0 && left < before;) before = left;
}

}  // namespace oclc::bounds
