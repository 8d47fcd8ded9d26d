#include "targets/native/passes.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "analysis/llvm_version.hpp"
#include "analysis/unit.hpp"

namespace oclc::targets::native {
namespace {

using namespace llvm;

Value* isLane(IRBuilder<>& builder, Value* index, unsigned lane) {
  return builder.CreateICmpEQ(builder.CreateZExtOrTrunc(index, builder.getInt32Ty()), builder.getInt32(lane));
}

Value* readBySelects(ExtractElementInst& read, unsigned lanes) {
  IRBuilder<> builder(&read);
  Value* result = builder.CreateExtractElement(read.getVectorOperand(), uint64_t{0});
  for (unsigned lane = 1; lane < lanes; ++lane) {
    Value* isChosen = isLane(builder, read.getIndexOperand(), lane);
    result =
        builder.CreateSelect(isChosen, builder.CreateExtractElement(read.getVectorOperand(), lane), result);
  }
  return result;
}

Value* writeBySelects(InsertElementInst& write, unsigned lanes) {
  IRBuilder<> builder(&write);
  Value* vector = write.getOperand(0);
  for (unsigned lane = 0; lane < lanes; ++lane) {
    Value* isChosen = isLane(builder, write.getOperand(2), lane);
    Value* value =
        builder.CreateSelect(isChosen, write.getOperand(1), builder.CreateExtractElement(vector, lane));
    vector = builder.CreateInsertElement(vector, value, lane);
  }
  return vector;
}

}  // namespace

void inlineCalledKernels(Module& module) {
  for (Function& function : module)
    while (analysis::isKernel(function)) {
      auto user = find_if(function.users(), [&](const User* candidate) {
        const auto* call = dyn_cast<CallInst>(candidate);
        return call && call->getCalledOperand() == &function;
      });
      InlineFunctionInfo unused;
      if (user == function.user_end() || !InlineFunction(*cast<CallInst>(*user), unused).isSuccess()) break;
    }
}

void allowTypePunning(Module& module) {
  for (Function& function : module)
    for (Instruction& instruction : instructions(function))
      for (unsigned kind : {LLVMContext::MD_tbaa, LLVMContext::MD_tbaa_struct})
        instruction.setMetadata(kind, nullptr);
}

void selectLanes(Function& function) {
  bool isAmd = Triple(function.getParent()->getTargetTriple()).isAMDGCN();
  for (Instruction& access : make_early_inc_range(instructions(function))) {
    if (!isa<ExtractElementInst, InsertElementInst>(access) ||
        isa<Constant>(access.getOperand(access.getNumOperands() - 1)))
      continue;
    unsigned lanes = cast<FixedVectorType>(access.getOperand(0)->getType())->getNumElements();
    if (isAmd && isPowerOf2_32(lanes)) continue;
    auto* read = dyn_cast<ExtractElementInst>(&access);
    access.replaceAllUsesWith(read ? readBySelects(*read, lanes)
                                   : writeBySelects(cast<InsertElementInst>(access), lanes));
    access.eraseFromParent();
  }
}

}  // namespace oclc::targets::native
