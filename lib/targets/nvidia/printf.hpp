#pragma once

#include <llvm/IR/Module.h>

#include "job/diagnostic.hpp"

namespace oclc::targets::nvidia {

/// The one function that the driver defines.
inline constexpr const char* driverPrintf = "vprintf";

/// Turns each printf into the driver's vprintf, which takes the arguments as a struct. Vectors are printed
/// lane by lane, for the driver misplaces them and drops the text before them.
void lowerPrintf(llvm::Module& module, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
