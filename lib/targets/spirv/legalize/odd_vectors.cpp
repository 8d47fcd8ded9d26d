#include <llvm/IR/InstIterator.h>

#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;
using Lanes = SmallVector<Value*, 16>;

/// A scalar counts as one lane.
Lanes split(Builder& builder, Value* value) {
  if (!value->getType()->isVectorTy()) return {value};
  bool isContained = isOddVector(value->getType()) && !isa<Constant>(value);
  Value* whole = isContained ? repack(builder, value, containerOf(value->getType())) : value;
  Lanes lanes;
  for (unsigned i = 0; i < laneCount(value->getType()); ++i)
    lanes.push_back(whole->getType()->isArrayTy() ? builder.CreateExtractValue(whole, i)
                                                  : builder.CreateExtractElement(whole, i));
  return lanes;
}

Value* join(Builder& builder, const Lanes& lanes, Type* type) {
  if (!type->isVectorTy()) return lanes.front();
  Value* whole = UndefValue::get(isOddVector(type) ? containerOf(type) : type);
  for (unsigned i = 0; i < lanes.size(); ++i)
    whole = whole->getType()->isArrayTy() ? builder.CreateInsertValue(whole, lanes[i], i)
                                          : builder.CreateInsertElement(whole, lanes[i], i);
  return isOddVector(type) ? repack(builder, whole, type) : whole;
}

/// Goes through one integer of the whole width. The lowest lane has the lowest bits.
Lanes reinterpret(Builder& builder, const Lanes& from, Type* type) {
  unsigned fromWidth = from.front()->getType()->getScalarSizeInBits();
  Type* whole = builder.getIntNTy(fromWidth * from.size());
  Value* bits = Constant::getNullValue(whole);
  for (unsigned i = 0; i < from.size(); ++i)
    bits = builder.CreateOr(
        builder.CreateShl(
            builder.CreateZExt(builder.CreateBitCast(from[i], builder.getIntNTy(fromWidth)), whole),
            i * fromWidth),
        bits);
  unsigned width = type->getScalarSizeInBits();
  Lanes lanes;
  for (unsigned i = 0; i < laneCount(type); ++i)
    lanes.push_back(builder.CreateBitCast(
        builder.CreateTrunc(builder.CreateLShr(bits, i * width), builder.getIntNTy(width)),
        type->getScalarType()));
  return lanes;
}

Lanes laneByLane(Builder& builder, Instruction& instruction) {
  SmallVector<Lanes, 3> operands;
  for (Value* operand : instruction.operands()) operands.push_back(split(builder, operand));
  Lanes lanes;
  for (unsigned lane = 0; lane < laneCount(instruction.getType()); ++lane) {
    Instruction* scalar = instruction.clone();
    scalar->mutateType(instruction.getType()->getScalarType());
    // A select may have one condition for all lanes.
    for (unsigned i = 0; i < operands.size(); ++i)
      scalar->setOperand(i, operands[i][lane % operands[i].size()]);
    lanes.push_back(builder.Insert(scalar));
  }
  return lanes;
}

Lanes rewrite(Builder& builder, Instruction& instruction) {
  auto isLane = [&](Value* index, unsigned lane) {
    return builder.CreateICmpEQ(index, ConstantInt::get(index->getType(), lane));
  };
  auto choose = [&](Value* condition, Value* yes, Value* no) {
    auto* known = dyn_cast<ConstantInt>(condition);
    return known ? (known->isOne() ? yes : no) : builder.CreateSelect(condition, yes, no);
  };
  if (!isa<BitCastInst, ExtractElementInst, InsertElementInst, ShuffleVectorInst>(instruction))
    return laneByLane(builder, instruction);
  Lanes lanes = split(builder, instruction.getOperand(0));
  if (isa<BitCastInst>(instruction)) return reinterpret(builder, lanes, instruction.getType());
  if (isa<ExtractElementInst>(instruction)) {
    Value* chosen = lanes.front();
    for (unsigned i = 1; i < lanes.size(); ++i)
      chosen = choose(isLane(instruction.getOperand(1), i), lanes[i], chosen);
    return {chosen};
  }
  if (isa<InsertElementInst>(instruction)) {
    for (unsigned i = 0; i < lanes.size(); ++i)
      lanes[i] = choose(isLane(instruction.getOperand(2), i), instruction.getOperand(1), lanes[i]);
    return lanes;
  }
  lanes.append(split(builder, instruction.getOperand(1)));
  Lanes picked;
  for (int index : cast<ShuffleVectorInst>(instruction).getShuffleMask())
    picked.push_back(lanes[std::max(index, 0)]);
  return picked;
}

bool needsRewriting(const Instruction& instruction) {
  bool isBitCast = isa<BitCastInst>(instruction);
  auto isOdd = [&](const Value* value) {
    Type* type = value->getType();
    return isOddVector(type) || (isBitCast && (isOddInteger(type) || type->isIntOrIntVectorTy(1)));
  };
  return isa<BinaryOperator, UnaryOperator, CastInst, CmpInst, SelectInst, ExtractElementInst,
             InsertElementInst, ShuffleVectorInst>(instruction) &&
         (isOdd(&instruction) || any_of(instruction.operand_values(), isOdd));
}

}  // namespace

void scalarizeOddVectors(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    if (!needsRewriting(instruction)) continue;
    Builder builder(&instruction);
    instruction.replaceAllUsesWith(join(builder, rewrite(builder, instruction), instruction.getType()));
    instruction.eraseFromParent();
  }
}

}  // namespace oclc::targets::spirv
