#pragma once

#include <llvm/Transforms/Scalar/LoopPassManager.h>

namespace oclc::targets::nvidia {

/// Keeps a loop such as `for (y = top; y < min(rows, top + 2); ++y)` from being unrolled by a count that it
/// never reaches. LLVM 15 and ptxas would do that, and each work-item would pay for the remainder's sums.
struct KeepShortLoopsRolled : llvm::PassInfoMixin<KeepShortLoopsRolled> {
  static llvm::PreservedAnalyses run(llvm::Loop& loop, llvm::LoopAnalysisManager&,
                                     llvm::LoopStandardAnalysisResults& analyses, llvm::LPMUpdater&);
};

}  // namespace oclc::targets::nvidia
