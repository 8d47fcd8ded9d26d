#pragma once

#include <llvm/IR/Module.h>

#include "bounds/map.hpp"

namespace oclc::bounds {

/// Inlines every call into the kernels, and keeps in memory only the variables whose address is needed. So
/// most pointers can be followed to their object. Nothing here relies on an access being in bounds.
void flattenKernels(llvm::Module& module);

/// The name and the place in the source of a variable or an argument of a flattened kernel, as far as it has
/// them.
Object declarationOf(const llvm::Value& variable);

Location locationOf(const llvm::DILocation* place);

}  // namespace oclc::bounds
