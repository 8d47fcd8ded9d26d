#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>

#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

bool holdsVectorExpression(const Value* value) {
  if (!isa<ConstantExpr, ConstantAggregate>(value)) return false;
  return any_of(cast<Constant>(value)->operand_values(), [&](const Value* part) {
    return (isa<ConstantExpr>(value) && part->getType()->isVectorTy()) || holdsVectorExpression(part);
  });
}

void foldOperands(User& user, const DataLayout& layout) {
  for (Use& operand : user.operands())
    if (holdsVectorExpression(operand)) operand = ConstantFoldConstant(cast<Constant>(operand), layout);
}

}  // namespace

void foldVectorConstants(Module& module) {
  for (GlobalVariable& variable : module.globals()) foldOperands(variable, module.getDataLayout());
  for (Function& function : module)
    for (Instruction& instruction : instructions(function)) foldOperands(instruction, module.getDataLayout());
}

}  // namespace oclc::targets::spirv
