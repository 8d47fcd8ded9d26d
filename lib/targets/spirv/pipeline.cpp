#include "targets/spirv/pipeline.hpp"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/IR/PassManager.h>
#include <llvm/Transforms/Scalar/DCE.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Mem2Reg.h>

#include "targets/common/passes.hpp"
#include "targets/spirv/passes/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// Drivers optimize SPIR-V themselves, and LLVM's -O2 makes much that SPIR-V cannot hold. These passes only
/// make the module smaller, and so quicker to translate, validate and build. Merging repeated instructions
/// is left out: it leads the vectorizer of Intel's CPU runtime to slower code than source gives.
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

void forEachFunction(Module& module, std::initializer_list<void (*)(Function&)> passes) {
  for (Function& function : module)
    if (!function.isDeclaration())
      for (auto* pass : passes) pass(function);
}

/// What lowering left without a use, and LLVM's own lists of used and annotated symbols.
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

}  // namespace

void legalize(Module& module, const Job& job, unsigned maxVersion, Log& log) {
  // The other target is for Intel's GPUs. In an object, tuning would clash with what it is linked to.
  bool forAnyDriver = job.target.kind == bundle::ArtifactKind::Spirv;
  bool tunes = forAnyDriver && job.goal != Goal::Object;
  // A debugger finds a variable only while it has a place in memory.
  bool tidies = !job.options.debugInfo && job.options.optimization == Optimization::Full;

  renameUsersFunctions(module);
  forEachFunction(module, {promoteSamplers});
  if (job.options.debugInfo) simplifyDebugInfo(module);
  if (tidies) tidy(module);
  foldVectorConstants(module);
  forEachFunction(module, {lowerHandleBits});
  if (forAnyDriver) protectInclusiveLoops(module);
  if (tidies && tunes) forEachFunction(module, {widenIndices, addHiddenZeros});
  separateCalledKernels(module);
  replaceBuiltIns(module);
  if (forAnyDriver) expandIntegerBuiltIns(module);
  guardDimensions(module);
  shareWorkItemQueries(module);
  lowerSynchronization(module);
  lowerWideArithmetic(module);
  forEachFunction(module, {lowerIntrinsics, lowerMemoryIntrinsics, lowerAtomics, widenBooleans, removeHints,
                           orderBlocks});
  removeLeftovers(module);
  fillEmptyArrays(module, log);
  legalizeTypes(module, log);
  passAggregatesInMemory(module);
  if (tunes) wrapContractions(module);
  wrapAssumptions(module);
  if (forAnyDriver) reducePrintfResults(module);
  typePrintfStrings(module);
  forEachFunction(module, {demoteArrayPhis, splatSelects, markLoopHints, splitRepeatedEdges, orderBlocks});
  checkExpressible(module, maxVersion, log);
}

}  // namespace oclc::targets::spirv
