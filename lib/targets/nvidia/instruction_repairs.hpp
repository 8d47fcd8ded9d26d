#pragma once

#include <string>

// The back end forms these instructions itself, so no change to the module could prevent them. Inline PTX
// stays as it is. An instruction that is not written as expected throws std::logic_error.
namespace oclc::targets::nvidia {

/// Replaces the bit fields, wide products and 64-bit rotations that LLVM before 19 selects wrongly.
void repairBackEndFaults(std::string& ptx);

/// Takes `.ftz` off the instructions on halves. LLVM flushes them whenever it flushes floats, but OpenCL's
/// options allow that only for floats and doubles.
void keepHalfDenormals(std::string& ptx);

/// Replaces the negations, the extremes of shorts and the choices of -0 that ptxas assembles wrongly.
void avoidPtxasFaults(std::string& ptx);

}  // namespace oclc::targets::nvidia
