#pragma once

#include <llvm/IR/Module.h>

#include "job/diagnostic.hpp"

namespace oclc::targets::amd {

/// Turns each printf into stores to the driver's buffer, and a format in the metadata. It must precede
/// linking, for ROCm's libraries define a printf that prints nothing. LLVM's own pass for this drops
/// calls, or crashes, on LLVM 15's opaque pointers.
void lowerPrintf(llvm::Module& module, Diagnostics& diagnostics);

}  // namespace oclc::targets::amd
