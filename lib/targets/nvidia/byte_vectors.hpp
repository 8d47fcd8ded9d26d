#pragma once

#include <llvm/IR/PassManager.h>

namespace oclc::targets::nvidia {

/// In a function that rearranges vectors of bytes, computes each lane by itself, so that the optimizer sees
/// which are constant or unused. From LLVM 18 on, the back end would pack and unpack them at each step. A
/// function with vectors of halves stays as it is, for those have instructions in pairs.
struct SplitByteVectors : llvm::PassInfoMixin<SplitByteVectors> {
  static llvm::PreservedAnalyses run(llvm::Function& function, llvm::FunctionAnalysisManager& analyses);
};

/// Avoids what the back end gets wrong for vectors of bytes. LLVM 19 loads sixteen in one
/// instruction whatever their alignment, and LLVM 21 compares signed ones as unsigned.
void guardByteVectors(llvm::Function& function);

}  // namespace oclc::targets::nvidia
