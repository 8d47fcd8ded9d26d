#pragma once

#include <llvm/IR/Module.h>

#include <cstdint>

namespace oclc::targets::nvidia {

/// The size, in instructions, of the largest function to inline. A call puts the arrays that it is given in
/// memory, and the driver inlines nearly all, so this is as large as the growth of the module allows.
uint64_t largestInlinedFunction(const llvm::Module& module);

}  // namespace oclc::targets::nvidia
