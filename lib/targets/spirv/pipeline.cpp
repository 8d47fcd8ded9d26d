#include "targets/spirv/pipeline.hpp"

#include "targets/common/passes.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/no_wrap.hpp"
#include "targets/spirv/repairs/repairs.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {

Pipeline<llvm::Module> modulePipeline(const Job& job, unsigned maxVersion, Diagnostics& diagnostics) {
  using llvm::Module;
  // Other targets go through SPIR-V to one known driver. In an object, tuning would clash with what it is
  // linked to.
  bool forAnyDriver = job.target.kind == bundle::ArtifactKind::Spirv;
  bool tunes = forAnyDriver && job.goal != Goal::Object;
  bool mayMeetPocl = forAnyDriver || job.target.kind == bundle::ArtifactKind::DeviceBinary;
  // A debugger finds a variable only while it has a place in memory.
  bool tidies = !job.options.debugInfo && job.options.optimization == Optimization::Full;
  bool keepsNoWrap = keepsNoWrapHints(job, maxVersion);
  // Hidden zeros slow PoCL down.
  bool isForPocl = job.profile && bundle::isPocl(job.profile->device);

  return {
      {"rename-functions", renameUserFunctions},
      {"promote-samplers", eachFunction(promoteSamplers)},
      {"simplify-debug-info", simplifyDebugInfo, job.options.debugInfo},
      {"tidy", tidy, tidies},
      {"fold-vector-constants", foldVectorConstants},
      {"lower-handle-bits", eachFunction(lowerHandleBits)},
      {"inclusive-loops", protectInclusiveLoops, forAnyDriver},
      {"index-built-ins", expandIndexBuiltIns, tidies && tunes},
      {"widen-indices", eachFunction(widenIndices), tidies && tunes && !keepsNoWrap},
      {"hidden-zeros", eachFunction(addHiddenZeros), tidies && tunes && !isForPocl},
      {"separate-called-kernels", separateCalledKernels},
      {"synchronous-copies", makeCopiesSynchronous, mayMeetPocl && job.goal != Goal::Object},
      {"noinline-work-items", allowInliningOfWorkItemUsers, forAnyDriver},
      {"replace-built-ins", replaceBuiltIns},
      {"intel-built-ins", renameIntelBuiltIns},
      {"dot-products", lowerDotProducts},
      {"integer-built-ins", expandIntegerBuiltIns, forAnyDriver},
      {"guard-dimensions", guardDimensions},
      {"share-work-item-queries", shareWorkItemQueries},
      {"lower-synchronization", lowerSynchronization},
      {"lower-wide-arithmetic", lowerWideArithmetic},
      {"lower-intrinsics", eachFunction(lowerIntrinsics)},
      {"lower-memory-intrinsics", eachFunction(lowerMemoryIntrinsics)},
      {"lower-atomics", eachFunction(lowerAtomics)},
      {"widen-booleans", eachFunction(widenBooleans)},
      {"remove-hints", eachFunction(removeHints)},
      {"drop-no-wrap", eachFunction(dropNoWrapHints), !keepsNoWrap},
      {"order-blocks", eachFunction(orderBlocks)},
      {"remove-leftovers", removeLeftovers},
      {"fill-empty-arrays", [&](Module& module) { fillEmptyArrays(module, diagnostics); }},
      {"legalize-types", [&](Module& module) { legalizeTypes(module, diagnostics); }},
      {"aggregates-in-memory", passAggregatesInMemory},
      {"wrap-contractions", wrapContractions, tunes},
      {"wide-vectors", splitWideBuiltIns, mayMeetPocl},
      {"wrap-assumptions", wrapAssumptions},
      {"printf-result", reducePrintfResults, forAnyDriver},
      {"type-printf-strings", typePrintfStrings},
      {"array-phis", eachFunction(splitArrayPhis)},
      {"copy-merged-conversions", eachFunction(copyMergedConversions)},
      {"splat-selects", eachFunction(splatSelects)},
      {"mark-loop-hints", eachFunction(markLoopHints)},
      {"split-repeated-edges", eachFunction(splitRepeatedEdges)},
      {"order-blocks", eachFunction(orderBlocks)},
      {"check-expressible",
       [&, maxVersion](Module& module) { checkExpressible(module, maxVersion, diagnostics); }},
  };
}

Pipeline<Words> binaryPipeline() {
  return {
      {"declare-halves", declareHalves},
      {"list-interfaces", listInterfaces},
      {"adopt-no-wrap-version", adoptNoWrapVersion},
      {"drop-repeated-decorations", dropRepeatedDecorations},
      {"restore-names", restoreNames},
      {"repair-debug-operands", repairDebugOperands},
      {"write-loop-merges", writeLoopMerges},
      {"repair-initializers", repairInitializers},
      {"multisample-sizes", dropLevelOfMultisampleQueries},
      {"merge-repeated-types", mergeRepeatedTypes},
  };
}

}  // namespace oclc::targets::spirv
