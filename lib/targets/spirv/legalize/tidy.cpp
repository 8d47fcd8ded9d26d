#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/IR/PassManager.h>
#include <llvm/Transforms/Scalar/DCE.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Mem2Reg.h>

#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

// Drivers optimize SPIR-V themselves, and LLVM's -O2 makes much that SPIR-V cannot hold. These passes only
// make the module smaller, and so quicker to translate, validate and build. Merging repeated instructions
// is left out: it leads the vectorizer of Intel's CPU runtime to slower code than source gives.
void tidy(Module& module) {
  FunctionAnalysisManager analyses;
  analyses.registerPass([] { return PassInstrumentationAnalysis(); });
  analyses.registerPass([] { return AssumptionAnalysis(); });
  analyses.registerPass([] { return DominatorTreeAnalysis(); });
  analyses.registerPass([] { return TargetIRAnalysis(); });  // AssumptionAnalysis asks for it.
  analyses.registerPass([] { return TargetLibraryAnalysis(); });
  FunctionPassManager passes;
  passes.addPass(PromotePass());
  passes.addPass(DCEPass());
  for (Function& function : module) {
    if (function.isDeclaration()) continue;
    passes.run(function, analyses);
    analyses.clear();
  }
}

void removeLeftovers(Module& module) {
  // Later translators take this for another language, whose built-ins they leave alone.
  if (NamedMDNode* version = module.getNamedMetadata("opencl.cxx.version")) version->eraseFromParent();
  for (GlobalVariable& variable : make_early_inc_range(module.globals()))
    if (variable.hasAppendingLinkage()) variable.eraseFromParent();
  for (GlobalVariable& variable : make_early_inc_range(module.globals())) {
    variable.removeDeadConstantUsers();
    if (variable.hasLocalLinkage() && variable.use_empty()) variable.eraseFromParent();
  }
  for (Function& function : make_early_inc_range(module))
    if (function.isDeclaration() && function.use_empty()) function.eraseFromParent();
}

}  // namespace oclc::targets::spirv
