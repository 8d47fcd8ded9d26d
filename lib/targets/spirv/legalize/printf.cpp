#include <llvm/IR/IRBuilder.h>

#include "analysis/address_spaces.hpp"
#include "analysis/llvm_version.hpp"
#include "analysis/unit.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

void typePrintfStrings(Module& module) {
  Function* printf = module.getFunction("printf");
  if (!printf || analysis::hasTypedPointers(module.getContext())) return;
  Type* byte = Type::getInt8Ty(module.getContext());
  Value* zero = ConstantInt::get(Type::getInt32Ty(module.getContext()), 0);
  for (User* user : printf->users()) {
    auto* call = cast<CallInst>(user);
    for (Use& argument : call->args()) {
      if (argument->getType() != analysis::pointerTo(byte, analysis::spirConstantSpace)) continue;
      auto* text = dyn_cast<GlobalVariable>(argument);
      bool isLiteral =
          text && text->getValueType()->isArrayTy() && text->getValueType()->getArrayElementType() == byte;
      auto* first = isLiteral ? GetElementPtrInst::CreateInBounds(text->getValueType(), text, {zero, zero})
                              : GetElementPtrInst::CreateInBounds(byte, argument, {zero});
      argument = IRBuilder<>(call).Insert(first);
    }
  }
}

}  // namespace oclc::targets::spirv
