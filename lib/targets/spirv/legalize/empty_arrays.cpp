#include <llvm/IR/GetElementPtrTypeIterator.h>
#include <llvm/IR/InstIterator.h>

#include "analysis/llvm_version.hpp"
#include "analysis/retype.hpp"
#include "analysis/unit.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

bool isEmptyArray(const Type* type) { return type->isArrayTy() && type->getArrayNumElements() == 0; }

bool holdsEmptyArray(const Type* type) {
  return type->isAggregateType() &&
         any_of(type->subtypes(), [](Type* part) { return isEmptyArray(part) || holdsEmptyArray(part); });
}

void addressByBytes(GetElementPtrInst& access) {
  const DataLayout& layout = access.getModule()->getDataLayout();
  Builder builder(&access);
  Type* size = layout.getIndexType(access.getType());
  Value* offset = Constant::getNullValue(size);
  for (auto step = gep_type_begin(access); step != gep_type_end(access); ++step) {
    Value* index = step.getOperand();
    Value* distance =
        step.isStruct()
            ? ConstantInt::get(size, layout.getStructLayout(step.getStructType())
                                         ->getElementOffset(cast<ConstantInt>(index)->getZExtValue()))
            : builder.CreateMul(builder.CreateSExtOrTrunc(index, size),
                                ConstantInt::get(size, layout.getTypeAllocSize(step.getIndexedType())));
    offset = builder.CreateAdd(distance, offset);
  }
  Value* bytes = builder.CreatePointerCast(
      access.getPointerOperand(), analysis::pointerTo(builder.getInt8Ty(), access.getAddressSpace()));
  access.replaceAllUsesWith(
      builder.CreatePointerCast(builder.CreateGEP(builder.getInt8Ty(), bytes, offset), access.getType()));
  access.eraseFromParent();
}

}  // namespace

void fillEmptyArrays(Module& module, Diagnostics& diagnostics) {
  if (!usesType(module, isEmptyArray)) return;
  // Such a struct grows, which no access may notice. Where its size is seen from outside, it cannot.
  auto refuse = [&](const GlobalObject& symbol) {
    diagnostics.error("unsupported", analysis::locationOf(symbol),
                      "'" + analysis::sourceName(symbol) +
                          "' holds a struct with an array of no elements, which SPIR-V lacks");
  };
  for (GlobalVariable& variable : module.globals())
    if (holdsEmptyArray(variable.getValueType())) refuse(variable);
  for (Function& function : module) {
    if (any_of(function.args(), [](Argument& argument) {
          return argument.hasByValAttr() && holdsEmptyArray(argument.getParamByValType());
        }))
      refuse(function);
    for (Instruction& instruction : make_early_inc_range(instructions(function)))
      if (auto* access = dyn_cast<GetElementPtrInst>(&instruction);
          access && holdsEmptyArray(access->getSourceElementType()))
        addressByBytes(*access);
  }
  analysis::retype(module, {[](Type* type) {
                     return isEmptyArray(type) ? ArrayType::get(type->getArrayElementType(), 1) : nullptr;
                   }});
}

}  // namespace oclc::targets::spirv
