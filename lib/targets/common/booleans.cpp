#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

#include "targets/common/passes.hpp"

namespace oclc::targets {
namespace {

using namespace llvm;

bool isBoolean(const Value* value) { return value->getType()->isIntOrIntVectorTy(1); }

bool isSigned(const Instruction& instruction) {
  if (const auto* comparison = dyn_cast<ICmpInst>(&instruction)) return comparison->isSigned();
  return is_contained({Instruction::SDiv, Instruction::SRem, Instruction::AShr},
                      Instruction::BinaryOps(instruction.getOpcode())) ||
         isa<SIToFPInst>(instruction);
}

bool needsWidening(const Instruction& instruction) {
  if (isa<FPToSIInst, FPToUIInst, BinaryOperator>(instruction))
    return isBoolean(&instruction) && !instruction.isBitwiseLogicOp();
  const auto* comparison = dyn_cast<ICmpInst>(&instruction);
  return (isa<SIToFPInst, SwitchInst>(instruction) || (comparison && comparison->isRelational())) &&
         isBoolean(instruction.getOperand(0));
}

void widen(Instruction& instruction) {
  IRBuilder<> builder(&instruction);
  auto widened = [&](Value* value) {
    return builder.CreateIntCast(value, value->getType()->getWithNewBitWidth(32), isSigned(instruction));
  };
  if (auto* choice = dyn_cast<SwitchInst>(&instruction)) {
    choice->setCondition(widened(choice->getCondition()));
    for (auto option : choice->cases()) option.setValue(cast<ConstantInt>(widened(option.getCaseValue())));
    return;
  }
  Instruction* wide = instruction.clone();
  wide->dropPoisonGeneratingFlags();
  for (Use& operand : wide->operands())
    if (isBoolean(operand)) operand = widened(operand);
  if (isBoolean(wide) && !isa<ICmpInst>(wide)) wide->mutateType(wide->getType()->getWithNewBitWidth(32));
  instruction.replaceAllUsesWith(builder.CreateTrunc(builder.Insert(wide), instruction.getType()));
  instruction.eraseFromParent();
}

}  // namespace

void widenBooleans(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function)))
    if (needsWidening(instruction)) widen(instruction);
}

}  // namespace oclc::targets
