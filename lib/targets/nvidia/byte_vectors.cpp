#include "targets/nvidia/byte_vectors.hpp"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Scalar/Scalarizer.h>

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

unsigned byteLanes(const Type* type) {
  const auto* vector = dyn_cast<FixedVectorType>(type);
  return vector && vector->getElementType()->isIntegerTy(8) ? vector->getNumElements() : 0;
}

bool holdsSixteenBytes(const Type* type) {
  return byteLanes(type) >= 16 || (type->isAggregateType() && any_of(type->subtypes(), holdsSixteenBytes));
}

/// Reads the part of the load's value that has this type and offset, with its long byte vectors lane by lane.
Value* loadPart(IRBuilder<>& builder, LoadInst& load, Type* type, uint64_t offset) {
  const Align alignment = commonAlignment(load.getAlign(), offset);
  if (!holdsSixteenBytes(type) || (type->isVectorTy() && alignment >= 16)) {
    Value* address =
        builder.CreateConstInBoundsGEP1_64(builder.getInt8Ty(), load.getPointerOperand(), offset);
    return builder.CreateAlignedLoad(type, address, alignment, load.isVolatile());
  }
  Value* result = PoisonValue::get(type);
  for (unsigned lane = 0; lane < byteLanes(type); ++lane)
    result = builder.CreateInsertElement(result, loadPart(builder, load, builder.getInt8Ty(), offset + lane),
                                         lane);

  const DataLayout& layout = load.getModule()->getDataLayout();
  for (unsigned index = 0; Type* member = ExtractValueInst::getIndexedType(type, index); ++index) {
    const uint64_t place = type->isStructTy()
                               ? layout.getStructLayout(cast<StructType>(type))->getElementOffset(index)
                               : layout.getTypeAllocSize(member) * index;
    result = builder.CreateInsertValue(result, loadPart(builder, load, member, offset + place), index);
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

PreservedAnalyses SplitByteVectors::run(Function& function, FunctionAnalysisManager& analyses) {
  bool rearrangesBytes = false;
  for (const Instruction& instruction : instructions(function)) {
    const Type* type = instruction.getType();
    if (type->isVectorTy() && type->getScalarType()->isHalfTy()) return PreservedAnalyses::all();
    rearrangesBytes |= isa<ShuffleVectorInst>(instruction) && byteLanes(type) != 0;
  }
  return rearrangesBytes ? ScalarizerPass().run(function, analyses) : PreservedAnalyses::all();
}

void guardByteVectors(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    Value* replacement = nullptr;
    if (auto* load = dyn_cast<LoadInst>(&instruction);
        load && holdsSixteenBytes(load->getType()) &&
        (load->getAlign() < 16 || !load->getType()->isVectorTy())) {
      IRBuilder<> builder(load);
      replacement = loadPart(builder, *load, load->getType(), 0);
    }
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
