#pragma once

#include <string>

namespace oclc::targets::nvidia {

/// Replaces the instructions that LLVM before 19 selects wrongly, and those that ptxas 13.0 and driver 580
/// assemble wrongly. The back end forms them itself, so no change to the module could prevent them. Inline
/// PTX stays as it is.
void repairInstructions(std::string& ptx);

}  // namespace oclc::targets::nvidia
