#pragma once

#include <llvm/IR/Function.h>

namespace oclc::targets::amd {

/// Makes signed arithmetic wrap inside ROCm's integer built-ins. Their results are defined for operands with
/// which it overflows, and the optimizer would conclude that abs(INT_MIN) is below 2^31.
///
///   sub nsw i32 %high, %low        ->  sub i32 %high, %low
///   llvm.abs(i32 %x, i1 true)      ->  llvm.abs(i32 %x, i1 false)
void wrapBuiltInOverflow(llvm::Function& function);

}  // namespace oclc::targets::amd
