#include "targets/spirv/legalize/intrinsics.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

void wrapContractions(Module& module) {
  for (Function& intrinsic : module) {
    if (intrinsic.getIntrinsicID() != Intrinsic::fmuladd) continue;
    Function* wrapper = wrapIntrinsic(intrinsic);
    IRBuilder<> builder(BasicBlock::Create(module.getContext(), "", wrapper));
    builder.CreateRet(
        builder.CreateCall(&intrinsic, {wrapper->getArg(0), wrapper->getArg(1), wrapper->getArg(2)}));
  }
}

}  // namespace oclc::targets::spirv
