#include "targets/nvidia/pointer_casts.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Operator.h>

#include "targets/nvidia/address_spaces.hpp"
#include "targets/nvidia/registers.hpp"

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

/// Newer Clangs write a null pointer as a cast of the generic one.
Constant* castOfNull(LLVMContext& context, unsigned addressSpace) {
  return ConstantExpr::getPointerCast(Constant::getNullValue(PointerType::get(context, genericSpace)),
                                      PointerType::get(context, addressSpace));
}

void guardCasts(Module& module, unsigned from, unsigned to) {
  for (Function& function : module) {
    for (Instruction& instruction : make_early_inc_range(instructions(function))) {
      auto* cast = dyn_cast<AddrSpaceCastInst>(&instruction);
      if (!cast || cast->getSrcAddressSpace() != from || cast->getDestAddressSpace() != to) continue;
      IRBuilder<> builder(cast->getNextNode());
      Value* guarded = builder.CreateSelect(builder.CreateIsNull(cast->getPointerOperand()),
                                            Constant::getNullValue(cast->getType()), cast);
      cast->replaceUsesWithIf(guarded, [&](const Use& use) { return use.getUser() != guarded; });
    }
  }
}

/// Also where the back end has yet to merge two casts.
bool isBetweenNamedSpaces(const Value& value) {
  const auto* cast = dyn_cast<AddrSpaceCastOperator>(&value);
  if (!cast || cast->getDestAddressSpace() == genericSpace) return false;
  unsigned origin = getUnderlyingObject(cast->getPointerOperand())->getType()->getPointerAddressSpace();
  return cast->getSrcAddressSpace() != genericSpace ||
         (origin != genericSpace && origin != cast->getDestAddressSpace());
}

bool holdsSuchCast(const Value* value) {
  const auto* expression = dyn_cast<ConstantExpr>(value);
  return expression &&
         (isBetweenNamedSpaces(*expression) || any_of(expression->operand_values(), holdsSuchCast));
}

void split(Instruction& instruction) {
  for (Use& operand : instruction.operands()) {
    if (!holdsSuchCast(operand)) continue;
    auto* phi = dyn_cast<PHINode>(&instruction);
    Instruction* part = cast<ConstantExpr>(operand)->getAsInstruction();
    part->insertBefore(phi ? phi->getIncomingBlock(operand)->getTerminator() : &instruction);
    phi ? phi->setIncomingValueForBlock(phi->getIncomingBlock(operand), part) : operand.set(part);
    split(*part);
  }
  if (!isBetweenNamedSpaces(instruction)) return;
  IRBuilder<> builder(&instruction);
  Type* generic = PointerType::get(instruction.getContext(), genericSpace);
  Instruction* bits = builder.Insert(new PtrToIntInst(
      builder.CreateAddrSpaceCast(instruction.getOperand(0), generic), builder.getInt64Ty()));
  instruction.setOperand(0, builder.CreateIntToPtr(bits, generic));
  hideValue(*bits);
}

}  // namespace

void unifyNullPointers(Module& module) {
  if (Constant* null = castOfNull(module.getContext(), localSpace); !null->isNullValue())
    null->replaceAllUsesWith(Constant::getNullValue(null->getType()));
}

void keepNullPointers(Module& module) {
  if (!mayHaveNullLocal(module)) return;
  unifyNullPointers(module);
  guardCasts(module, genericSpace, localSpace);
  guardCasts(module, localSpace, genericSpace);
}

bool mayHaveNullLocal(const Module& module) {
  auto leadsToLocal = [](const Instruction& instruction) {
    const auto* cast = dyn_cast<AddrSpaceCastInst>(&instruction);
    return cast && cast->getDestAddressSpace() == localSpace;
  };
  return module.getFunction("__to_local") || hasNullPointer(module, localSpace) ||
         any_of(module,
                [&](const Function& function) { return any_of(instructions(function), leadsToLocal); });
}

bool hasNullPointer(const Module& module, unsigned addressSpace) {
  Constant* null = Constant::getNullValue(PointerType::get(module.getContext(), addressSpace));
  Constant* cast = castOfNull(module.getContext(), addressSpace);
  for (const Function& function : module)
    for (const Instruction& instruction : instructions(function))
      if (is_contained(instruction.operands(), null) || is_contained(instruction.operands(), cast))
        return true;
  return false;
}

void splitNamedSpaceCasts(Function& function) {
  for (Instruction& instruction : instructions(function)) split(instruction);
}

}  // namespace oclc::targets::nvidia
