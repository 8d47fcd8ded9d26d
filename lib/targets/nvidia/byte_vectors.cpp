#include "targets/nvidia/byte_vectors.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

unsigned byteLanes(const Value& value) {
  const auto* vector = dyn_cast<FixedVectorType>(value.getType());
  return vector && vector->getElementType()->isIntegerTy(8) ? vector->getNumElements() : 0;
}

Value* loadByLanes(LoadInst& load) {
  IRBuilder<> builder(&load);
  Value* result = PoisonValue::get(load.getType());
  for (unsigned lane = 0; lane < byteLanes(load); ++lane) {
    Value* address = builder.CreateConstInBoundsGEP1_32(builder.getInt8Ty(), load.getPointerOperand(), lane);
    Value* byte = builder.CreateAlignedLoad(builder.getInt8Ty(), address,
                                            commonAlignment(load.getAlign(), lane), load.isVolatile());
    result = builder.CreateInsertElement(result, byte, lane);
  }
  return result;
}

Value* compareAsHighBytes(ICmpInst& comparison) {
  IRBuilder<> builder(&comparison);
  auto raised = [&](Value* bytes) {
    return builder.CreateShl(builder.CreateZExt(bytes, bytes->getType()->getWithNewBitWidth(32)), 24);
  };
  Value* left = raised(comparison.getOperand(0));
  return builder.CreateICmp(comparison.getPredicate(), left, raised(comparison.getOperand(1)));
}

}  // namespace

void guardByteVectors(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    Value* replacement = nullptr;
    if (auto* load = dyn_cast<LoadInst>(&instruction);
        load && byteLanes(*load) >= 16 && load->getAlign() < 16)
      replacement = loadByLanes(*load);
    // The back end gathers single bytes into vectors too.
    if (auto* comparison = dyn_cast<ICmpInst>(&instruction);
        comparison && comparison->isSigned() && comparison->getOperand(0)->getType()->isIntOrIntVectorTy(8) &&
        !isa<Constant>(comparison->getOperand(1)))
      replacement = compareAsHighBytes(*comparison);
    if (!replacement) continue;
    instruction.replaceAllUsesWith(replacement);
    instruction.eraseFromParent();
  }
}

}  // namespace oclc::targets::nvidia
