#include "targets/nvidia/arguments.hpp"

#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>

#include "targets/common/passes.hpp"
#include "targets/nvidia/inline_ptx.hpp"
#include "targets/nvidia/ptx_text.hpp"

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

bool endsWithinWord(const Type* type) {
  return type->isVectorTy() && type->getPrimitiveSizeInBits().getFixedValue() % 32 != 0;
}

Value* readAsInteger(Argument& argument, const std::string& parameter) {
  auto* type = cast<FixedVectorType>(argument.getType());
  const unsigned lanes = PowerOf2Ceil(type->getNumElements());
  const unsigned bits = lanes * type->getScalarSizeInBits();
  IRBuilder<> builder(&*argument.getParent()->getEntryBlock().getFirstInsertionPt());
  auto* read = InlineAsm::get(FunctionType::get(builder.getIntNTy(bits), /*isVarArg=*/false),
                              "ld.param.b" + std::to_string(bits) + " $0, [" + escapedName(parameter) + "];",
                              bits == 16   ? "=h"
                              : bits == 32 ? "=r"
                                           : "=l",
                              /*hasSideEffects=*/false);
  Value* padded =
      builder.CreateBitCast(builder.CreateCall(read), FixedVectorType::get(type->getElementType(), lanes));
  return builder.CreateShuffleVector(padded, createSequentialMask(0, type->getNumElements(), 0));
}

}  // namespace

void keepAggregatesOutOfCalls(Module& module) {
  passInMemory(module, [](const Type* type) { return isAggregateOrOdd(type) || endsWithinWord(type); });
  for (Function& function : module)
    if (function.hasLocalLinkage()) copyByValueArguments(function);
}

void readNarrowVectors(Module& module, const bundle::Reflection& reflection) {
  for (const bundle::Kernel& kernel : reflection.kernels)
    for (Argument& argument : module.getFunction(kernel.name)->args())
      if (endsWithinWord(argument.getType()) &&
          module.getDataLayout().getTypeAllocSize(argument.getType()) <= 8)
        argument.replaceAllUsesWith(readAsInteger(argument, parameterName(kernel, argument.getArgNo())));
}

}  // namespace oclc::targets::nvidia
