#pragma once

#include <llvm/IR/Module.h>

#include "bundle/reflection.hpp"
#include "job/diagnostic.hpp"

namespace oclc::targets::nvidia {

/// Gives an error for each kernel whose name, parameters or work-group size no NVIDIA device takes.
void checkKernels(const llvm::Module& module, const bundle::Reflection& reflection, Diagnostics& diagnostics);

/// Gives an error for what the back end would crash on, and for more local or constant memory than a device
/// has. This comes after optimizing, which removes what is not used.
void checkCode(const llvm::Module& module, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
