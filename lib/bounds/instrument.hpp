#pragma once

#include <llvm/IR/Module.h>

#include "bounds/map.hpp"

namespace oclc::bounds {

/// Has each kernel test every access before it makes it, and log those that are out of bounds in their place.
/// The module must have debug information, and loses it. The artifact's reflection gains the log, and it
/// gains the map.
///
///   out[i] = x;    =>    if (i * 4 + 4 <= log[OUT]) out[i] = x; else record(log + SITE, OUT, i * 4, 4);
void addChecks(llvm::Module& module, bundle::Artifact& artifact);

}  // namespace oclc::bounds
