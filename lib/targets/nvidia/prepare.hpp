#pragma once

#include <llvm/IR/Module.h>

#include <string>
#include <vector>

#include "job/diagnostic.hpp"
#include "targets/native/library.hpp"

namespace oclc::targets::nvidia {

/// Links the built-in functions, mends their known faults, and lets the optimizer treat them as the
/// program's own. Returns false, with the cause diagnosed, where a library cannot be read.
bool linkBuiltins(llvm::Module& module, const std::vector<native::Library*>& libraries,
                  Diagnostics& diagnostics);

/// Gives every symbol but the kernels a name that PTX allows and does not reserve.
void renameInternalSymbols(llvm::Module& module);

/// Keeps constant variables off address zero, where ptxas puts the first, if the program has a null one.
void reserveNullConstant(llvm::Module& module);

}  // namespace oclc::targets::nvidia
