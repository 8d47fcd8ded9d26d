#pragma once

#include "targets/native/machine.hpp"

namespace oclc::targets::nvidia {

/// Runs LLVM's pipeline as suits NVIDIA's devices.
void optimize(llvm::Module& module, native::Machine& machine, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
