#include <llvm/IR/IRBuilder.h>

#include "targets/spirv/passes/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// Has all calls go to a new function, which has no body yet.
Function* wrap(Function& intrinsic) {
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

}  // namespace

void wrapContractions(Module& module) {
  for (Function& intrinsic : module) {
    if (intrinsic.getIntrinsicID() != Intrinsic::fmuladd) continue;
    Function* wrapper = wrap(intrinsic);
    IRBuilder<> builder(BasicBlock::Create(module.getContext(), "", wrapper));
    builder.CreateRet(
        builder.CreateCall(&intrinsic, {wrapper->getArg(0), wrapper->getArg(1), wrapper->getArg(2)}));
  }
}

void wrapAssumptions(Module& module) {
  if (Function* intrinsic = module.getFunction("llvm.assume")) {
    IRBuilder<>(BasicBlock::Create(module.getContext(), "", wrap(*intrinsic))).CreateRetVoid();
    intrinsic->eraseFromParent();
  }
}

}  // namespace oclc::targets::spirv
