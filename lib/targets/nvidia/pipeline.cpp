#include "targets/nvidia/pipeline.hpp"

#include "targets/common/passes.hpp"
#include "targets/native/linking.hpp"
#include "targets/native/passes.hpp"
#include "targets/nvidia/additions.hpp"
#include "targets/nvidia/arguments.hpp"
#include "targets/nvidia/arithmetic.hpp"
#include "targets/nvidia/byte_vectors.hpp"
#include "targets/nvidia/checks.hpp"
#include "targets/nvidia/images.hpp"
#include "targets/nvidia/initializers.hpp"
#include "targets/nvidia/instruction_repairs.hpp"
#include "targets/nvidia/load_batches.hpp"
#include "targets/nvidia/optimize.hpp"
#include "targets/nvidia/pipe_balance.hpp"
#include "targets/nvidia/pointer_casts.hpp"
#include "targets/nvidia/prepare.hpp"
#include "targets/nvidia/printf.hpp"
#include "targets/nvidia/ptx_text.hpp"
#include "targets/nvidia/registers.hpp"
#include "targets/nvidia/shared_addresses.hpp"
#include "targets/nvidia/sign_bits.hpp"
#include "targets/nvidia/structured_callers.hpp"
#include "targets/nvidia/wide_accesses.hpp"

namespace oclc::targets::nvidia {

Pipeline<llvm::Module> modulePipeline(const Job& job, const Architecture& architecture,
                                      native::Machine& machine,
                                      const std::vector<native::Library*>& libraries,
                                      const bundle::Reflection& reflection, Diagnostics& diagnostics) {
  using llvm::Module;
  MathMode mode = mathModeOf(job.options);
  auto check = [&](Module& module) {
    native::checkResolved(module, job.target, diagnostics, {driverPrintf});
    checkCode(module, diagnostics);
  };
  return {
      {"inline-called-kernels", native::inlineCalledKernels},
      {"keep-null-pointers", keepNullPointers},
      {"announce-math-mode", [=](Module& module) { announceMathMode(module, mode); }},
      {"link-built-ins", [&](Module& module) { linkBuiltins(module, libraries, diagnostics); }},
      {"complete-built-ins", [&](Module& module) { completeBuiltIns(module, architecture); }},
      {"unify-null-pointers", unifyNullPointers},
      {"keep-branches-apart", keepBranchesApart},
      {"allow-type-punning", native::allowTypePunning, !job.options.has("-cl-strict-aliasing")},
      {"apply-math-mode", [=](Module& module) { applyMathMode(module, mode); }},
      {"rename-symbols", renameInternalSymbols},
      {"promote-variables", [&](Module& module) { machine.run(module, "function(sroa)", diagnostics); }},
      {"relax-volatile", eachFunction(relaxVolatileIntegers), machine.isOptimizing()},
      {"narrow-sums", eachFunction(narrowSums), machine.isOptimizing()},
      {"align-private-variables", eachFunction(alignPrivateVariables), machine.isOptimizing()},
      {"name-images", [&](Module& module) { nameImages(module, reflection, diagnostics); }},
      {"lower-printf", [&](Module& module) { lowerPrintf(module, diagnostics); }},
      {"optimize", [&](Module& module) { optimize(module, machine, diagnostics); }},
      {"batch-loads", eachFunction(batchLoads), machine.isOptimizing()},
      {"share-addresses", eachFunction(shareAddresses), machine.isOptimizing()},
      {"balance-pipes", eachFunction(balancePipes),
       machine.isOptimizing() && architecture.processorCapability() >= 70},
      {"lower-wide-arithmetic", lowerWideArithmetic},
      {"lower-memory-moves", eachFunction(lowerMemoryMoves)},
      {"structure-callers", [&](Module& module) { structureCallers(module, machine, diagnostics); }},
      {"widen-booleans", eachFunction(widenBooleans)},
      {"select-lanes", eachFunction(native::selectLanes)},
      {"split-named-space-casts", eachFunction(splitNamedSpaceCasts)},
      {"check-code", check},
      {"lower-approximations", [=](Module& module) { lowerApproximations(module, mode); }},
      {"aggregates-out-of-calls", keepAggregatesOutOfCalls},
      {"guard-byte-vectors", eachFunction(guardByteVectors)},
      {"read-narrow-vectors", [&](Module& module) { readNarrowVectors(module, reflection); }},
      {"widen-copies", eachFunction(widenCopies)},
      {"reserve-null-constant", reserveNullConstant},
      {"flatten-initializers", flattenInitializers},
  };
}

Pipeline<std::string> textPipeline(const bundle::Reflection& reflection) {
  return {
      {"declare-kernels", [&](std::string& ptx) { declareKernels(ptx, reflection); }},
      {"declare-printf", declarePrintf},
      {"drop-call-numbers", dropCallNumbers},
      {"back-end-faults", repairBackEndFaults},
      {"keep-half-denormals", keepHalfDenormals},
      {"keep-signs-exact", keepSignsExact},
      {"ptxas-faults", avoidPtxasFaults},
  };
}

}  // namespace oclc::targets::nvidia
