#pragma once

#include "analysis/unit.hpp"

namespace oclc::analysis {

/// Gives -Wdivergent-barrier for a barrier, or another work-group function, that only some work-items of a
/// group may reach. It follows values through calls, but takes what passes through memory as uniform.
void warnOfDivergentBarriers(const llvm::Module& module, Diagnostics& diagnostics);

}  // namespace oclc::analysis
