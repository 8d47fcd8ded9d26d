#pragma once

#include <llvm/IR/Function.h>

// How integer variables are kept in registers.
namespace oclc::targets::nvidia {

/// Passes an integer of 32 or 64 bits through a copy that only ptxas sees through.
void hideValue(llvm::Instruction& integer);

/// Lets a volatile integer variable whose address is not taken live in a register. The optimizer still cannot
/// tell what a read of it gives. Floating point stays in memory, for kernels use that to force a rounding.
void relaxVolatileIntegers(llvm::Function& function);

/// Does `i += get_global_size(0)` in the width of i. The optimizer would keep a wider counter and cut it in
/// each round, which hides the loop's stride.
void narrowSums(llvm::Function& function);

}  // namespace oclc::targets::nvidia
