#pragma once

#include "targets/native/machine.hpp"

namespace oclc::targets::nvidia {

/// Makes branches nest strictly in each function that still calls one of the module's own. Where a path
/// jumps out of a nest, as for `if (a || b) ... else ...`, ptxas lets a call on it overwrite the uniform
/// registers that the warp's other work-items are waiting to read.
void structureCallers(llvm::Module& module, native::Machine& machine, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
