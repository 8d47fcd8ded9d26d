#pragma once

#include <string>

namespace oclc::targets::nvidia {

/// Replaces the instructions that LLVM before 19 selects wrongly. They arise from patterns that the back end
/// makes itself, so no change to the module could prevent them. Inline PTX stays as it is.
void repairInstructions(std::string& ptx);

}  // namespace oclc::targets::nvidia
