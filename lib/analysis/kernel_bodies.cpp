
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "analysis/program.hpp"

namespace oclc::analysis {

using namespace llvm;

void restoreKernelBodies(Module& module) {
  for (Function& body : module) {
    StringRef kernelName = body.getName();
    if (!kernelName.consume_front("__clang_ocl_kern_imp_") || body.isDeclaration()) continue;
    DISubprogram* debugInfo = body.getSubprogram();
    body.clearMetadata();
    body.setSubprogram(debugInfo);
    InlineFunctionInfo unused;
    for (User* user : SmallVector<User*>(body.users()))
      if (auto* call = dyn_cast<CallBase>(user); call && call->getFunction()->getName() == kernelName)
        InlineFunction(*call, unused);
  }
}

}  // namespace oclc::analysis
