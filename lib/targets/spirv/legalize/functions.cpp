#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "analysis/program.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

void renameUserFunctions(Module& module) {
  for (Function& function : module) {
    if (analysis::isKernel(function) || (function.isDeclaration() && !analysis::isUserDefined(function)))
      continue;
    // Drivers link their own libraries by name, so an internal function keeps clear of those too.
    StringRef name = function.getName();
    if (function.hasLocalLinkage() || bundle::startsWith(name, "_") || name == "printf")
      function.setName(userPrefix + name.str());
  }
}

void separateCalledKernels(Module& module) {
  auto isCall = [](const Use& use) {
    const auto* call = dyn_cast<CallBase>(use.getUser());
    return call && call->isCallee(&use);
  };
  for (Function& kernel : module) {
    if (kernel.getCallingConv() != CallingConv::SPIR_KERNEL || kernel.isDeclaration() ||
        none_of(kernel.uses(), isCall))
      continue;
    ValueToValueMapTy values;
    Function* copy = CloneFunction(&kernel, values);
    copy->setName(userPrefix + kernel.getName());
    copy->setLinkage(GlobalValue::InternalLinkage);
    copy->setCallingConv(CallingConv::SPIR_FUNC);
    analysis::removeKernelDescription(*copy);
    kernel.replaceUsesWithIf(copy, isCall);
    for (User* call : copy->users()) cast<CallBase>(call)->setCallingConv(CallingConv::SPIR_FUNC);
  }
}

}  // namespace oclc::targets::spirv
