#pragma once

#include <llvm/IR/Function.h>

namespace oclc::targets::nvidia {

/// From sm_70 on, logic, shifts and sums of three terms share one pipe, and products have another. Each takes
/// an instruction only in every second cycle. Code such as a hash function fills the first and leaves the
/// second idle. There this splits sums of three, by a product with a 1 that ptxas cannot see through:
///
///     a + b + c    becomes    (a + b) * one + c
///
/// ptxas gives the sum of two that remains to the idler pipe. All that takes more registers, so a function
/// stays as it is if it uses local memory, whose waits need many work-items in flight.
void balancePipes(llvm::Function& function);

}  // namespace oclc::targets::nvidia
