#include "targets/nvidia/short_loops.hpp"

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolutionExpressions.h>
#include <llvm/IR/IntrinsicInst.h>

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

/// ptxas unrolls by four.
constexpr uint64_t leastUnrolling = 4;

/// The result is only a hint, so it need not be certain.
bool endsSoon(const Loop& loop, ScalarEvolution& evolution) {
  const ICmpInst* test = loop.getLatchCmpInst();
  if (!test) return false;
  const auto* counter = dyn_cast<SCEVAddRecExpr>(evolution.getSCEV(test->getOperand(0)));
  const auto* bound = dyn_cast<MinMaxIntrinsic>(test->getOperand(1));
  if (!counter || !bound || !ICmpInst::isLT(bound->getPredicate())) return false;
  return any_of(bound->args(), [&](Value* limit) {
    const auto* rest =
        dyn_cast<SCEVConstant>(evolution.getMinusSCEV(evolution.getSCEV(limit), counter->getStart()));
    return rest && rest->getAPInt().ult(leastUnrolling - 1);
  });
}

}  // namespace

PreservedAnalyses KeepShortLoopsRolled::run(Loop& loop, LoopAnalysisManager&,
                                            LoopStandardAnalysisResults& analyses, LPMUpdater&) {
  // Where LLVM sees the limit itself, it may unroll the loop whole.
  const unsigned knownLimit = analyses.SE.getSmallConstantMaxTripCount(&loop);
  if ((knownLimit == 0 || knownLimit >= leastUnrolling) && endsSoon(loop, analyses.SE))
    loop.setLoopAlreadyUnrolled();
  return PreservedAnalyses::all();
}

}  // namespace oclc::targets::nvidia
