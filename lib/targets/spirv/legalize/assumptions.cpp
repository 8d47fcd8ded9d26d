#include <llvm/IR/IRBuilder.h>

#include "base/assert.hpp"
#include "targets/spirv/legalize/intrinsics.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

Function* wrapIntrinsic(Function& intrinsic) {
  OCLC_ASSERT(intrinsic.isIntrinsic());
  std::string name = intrinsic.getName().split('.').second.str();
  std::replace(name.begin(), name.end(), '.', '_');
  // The reader makes a declaration of it, which cannot be internal.
  Function* wrapper = Function::Create(intrinsic.getFunctionType(), GlobalValue::ExternalLinkage,
                                       intrinsicPrefix + name, intrinsic.getParent());
  wrapper->setCallingConv(CallingConv::SPIR_FUNC);
  wrapper->addFnAttr(Attribute::AlwaysInline);
  intrinsic.replaceAllUsesWith(wrapper);
  for (User* call : wrapper->users()) cast<CallInst>(call)->setCallingConv(CallingConv::SPIR_FUNC);
  return wrapper;
}

void wrapAssumptions(Module& module) {
  if (Function* intrinsic = module.getFunction("llvm.assume")) {
    IRBuilder<>(BasicBlock::Create(module.getContext(), "", wrapIntrinsic(*intrinsic))).CreateRetVoid();
    intrinsic->eraseFromParent();
  }
}

}  // namespace oclc::targets::spirv
