#pragma once

#include <llvm/IR/Module.h>

#include "bundle/reflection.hpp"
#include "job/diagnostic.hpp"

namespace oclc::targets::nvidia {

/// Writes the names of images and samplers into the PTX instructions that use them, for PTX has them in no
/// register. Every function that is handed one is inlined on the way. Local variables must be in
/// registers already. Gives an error where an image is chosen at run time.
void nameImages(llvm::Module& module, const bundle::Reflection& reflection, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
