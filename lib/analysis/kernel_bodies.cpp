#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "analysis/program.hpp"

namespace oclc::analysis {

using namespace llvm;

namespace {

/// Clang gives it a kernel's description, and for NVPTX a kernel's calling convention.
void makeOrdinary(Function& body) {
  removeKernelDescription(body);
  if (body.getCallingConv() == CallingConv::PTX_Kernel) body.setCallingConv(CallingConv::C);
  for (User* user : body.users())
    if (auto* call = dyn_cast<CallBase>(user)) {
      call->setCallingConv(body.getCallingConv());
      call->removeFnAttr(Attribute::NoInline);
    }
  forceInlining(body);  // GPUs have local variables only in kernels.
}

}  // namespace

void removeKernelDescription(Function& function) {
  DISubprogram* debugInfo = function.getSubprogram();
  function.clearMetadata();
  function.setSubprogram(debugInfo);
}

void forceInlining(Function& function) {
  function.removeFnAttr(Attribute::OptimizeNone);
  function.removeFnAttr(Attribute::NoInline);
  function.addFnAttr(Attribute::AlwaysInline);
}

void restoreKernelBodies(Module& module) {
  for (Function& body : module) {
    StringRef kernelName = body.getName();
    if (!kernelName.consume_front("__clang_ocl_kern_imp_")) continue;
    makeOrdinary(body);
    InlineFunctionInfo unused;
    auto isStub = [&](User* user) {
      return isa<CallBase>(user) && cast<CallBase>(user)->getFunction()->getName() == kernelName;
    };
    if (auto stub = find_if(body.users(), isStub); stub != body.user_end())
      InlineFunction(*cast<CallBase>(*stub), unused);
  }
}

}  // namespace oclc::analysis
