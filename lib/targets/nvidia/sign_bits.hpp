#pragma once

#include <string>

namespace oclc::targets::nvidia {

/// Changes a float's sign with integer logic wherever the result's bits may be seen. PTX's abs and neg give
/// any NaN for a NaN, but the back end takes them for exact. It makes copysign of them, and from LLVM 18 on
/// even a program's own integer logic. Where only arithmetic sees the result they stay, for they cost
/// nothing.
void keepSignsExact(std::string& ptx);

}  // namespace oclc::targets::nvidia
