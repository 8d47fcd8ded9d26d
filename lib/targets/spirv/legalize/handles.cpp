// Images, samplers, events, queues and the like. They are pointers in LLVM, and opaque types in SPIR-V.

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include "analysis/llvm_version.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;
using analysis::handleName;

/// No instruction converts between a handle and its bits, but memory may be read as either.
Value* reinterpret(Instruction& place, Value* value, Type* type) {
  Type* handle = handleName(type).empty() ? value->getType() : type;
  Value* variable = Builder(&*place.getFunction()->getEntryBlock().begin()).CreateAlloca(handle);
  Builder builder(&place);
  auto as = [&](Type* pointee) {
    return builder.CreatePointerCast(variable, analysis::pointerTo(pointee, 0));
  };
  builder.CreateStore(value, as(value->getType()));
  return builder.CreateLoad(type, as(type));
}

/// The bits of a constant that the translator cannot write, such as CLK_NULL_QUEUE. Null for any other value.
Constant* bitsOfConstant(Value* value, Type* bits) {
  if (!isa<Constant>(value) || handleName(value->getType()).empty()) return nullptr;
  bool isNullQueue =
      cast<Constant>(value)->isNullValue() && handleName(value->getType()).contains_insensitive("queue");
  while (isa<ConstantExpr>(value)) value = cast<ConstantExpr>(value)->getOperand(0);
  if (isNullQueue) return Constant::getNullValue(bits);
  return isa<ConstantInt>(value) ? cast<Constant>(value) : nullptr;
}

}  // namespace

void promoteSamplers(Function& function) {
  SmallVector<AllocaInst*> variables;
  for (Instruction& instruction : function.getEntryBlock())
    if (auto* variable = dyn_cast<AllocaInst>(&instruction))
      if (handleName(variable->getAllocatedType()).contains_insensitive("sampler") &&
          isAllocaPromotable(variable))
        variables.push_back(variable);
  if (variables.empty()) return;
  DominatorTree dominators(function);
  PromoteMemToReg(variables, dominators);
}

void lowerHandleBits(Function& function) {
  Type* bits = function.getParent()->getDataLayout().getIntPtrType(function.getContext());
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    for (Use& operand : instruction.operands()) {
      auto* merge = dyn_cast<PHINode>(&instruction);
      Instruction& place = merge ? *merge->getIncomingBlock(operand)->getTerminator() : instruction;
      Constant* constant = bitsOfConstant(operand, bits);
      if (isa<ICmpInst>(instruction) && !handleName(operand->getType()).empty())
        operand = constant ? constant : reinterpret(place, operand, bits);
      else if (constant)
        operand = reinterpret(place, constant, operand->getType());
    }
  }
}

}  // namespace oclc::targets::spirv
