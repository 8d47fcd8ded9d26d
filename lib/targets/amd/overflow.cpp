#include "targets/amd/overflow.hpp"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include "analysis/unit.hpp"

namespace oclc::targets::amd {

void wrapBuiltInOverflow(llvm::Function& function) {
  static constexpr llvm::StringLiteral builtIns[] = {"abs",    "abs_diff", "hadd",  "mad24",
                                                     "mad_hi", "mad_sat",  "rhadd", "rotate"};
  if (analysis::isUserDefined(function) || !llvm::is_contained(builtIns, analysis::sourceName(function)))
    return;
  for (llvm::Instruction& instruction : llvm::instructions(function)) {
    if (llvm::isa<llvm::OverflowingBinaryOperator>(instruction)) instruction.setHasNoSignedWrap(false);
    auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction);
    if (call && call->getIntrinsicID() == llvm::Intrinsic::abs)
      call->setArgOperand(1, llvm::ConstantInt::getFalse(function.getContext()));
  }
}

}  // namespace oclc::targets::amd
